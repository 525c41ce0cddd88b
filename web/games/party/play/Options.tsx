import { useId } from "preact/hooks";
import { catalogue } from "../../../locales/catalogue.ts";
import type { PartyView } from "../../../protocol.ts";
import { Choice, Toggle } from "../../../ui/fields.tsx";
import type { OptionsProps } from "../../game.ts";
import english from "../locales/en/options.ts";
import { timerChoices } from "./TimerButton.tsx";

const { t } = catalogue(english, (language) => import(`../locales/${language}/options.json`));

export function Options({ view, options, disabled, change }: OptionsProps<PartyView>) {
  const id = useId();
  const firstHost = view.players.find((player) => player.seat === options.first_host)?.seat ?? "";
  return (
    <div class="stack party-options">
      <Choice
        label={t("timer")}
        hint={t("timer.hint")}
        value={options.timer}
        options={timerChoices()}
        disabled={disabled}
        onChange={(timer) => change({ timer })}
      />
      <Toggle
        label={t("fast")}
        hint={t("fast.hint")}
        checked={options.fast}
        disabled={disabled}
        onChange={(fast) => change({ fast })}
      />
      <Toggle
        label={t("teams")}
        hint={t("teams.hint")}
        checked={options.teams}
        disabled={disabled}
        onChange={(teams) => change({ teams })}
      />
      <Toggle
        label={t("review")}
        hint={t("review.hint")}
        checked={options.review === "host"}
        disabled={disabled}
        onChange={(byHost) => change({ review: byHost ? "host" : "auto" })}
      />
      <Toggle
        label={t("everyday")}
        hint={t("everyday.hint")}
        checked={options.secrets === "everyday"}
        disabled={disabled}
        onChange={(everyday) => change({ secrets: everyday ? "everyday" : "any" })}
      />
      <div class="field">
        <label class="field-label" for={id}>{t("first_host")}</label>
        <select
          id={id}
          class="input"
          value={firstHost}
          disabled={disabled}
          aria-describedby={`${id}-note`}
          onChange={(event) => change({ first_host: event.currentTarget.value || null })}
        >
          <option value="">{t("first_host.random")}</option>
          {view.players.map(({ seat, name }) => (
            <option key={seat} value={seat} translate={false}>
              {t("first_host.side", { teams: options.teams, who: { name } })}
            </option>
          ))}
        </select>
        <p id={`${id}-note`} class="hint">{t("first_host.hint")}</p>
      </div>
    </div>
  );
}
