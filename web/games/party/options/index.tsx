import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { PartyView } from "../../../protocol.ts";
import { classes } from "../../../ui/classes.ts";
import { Choice, Toggle } from "../../../ui/fields.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { usePending } from "../../../ui/pending.ts";
import type { OptionsProps } from "../../game.ts";
import { timerChoices } from "../play/TimerButton.tsx";
import { t } from "./messages.ts";
import { wayOf, Ways } from "./Ways.tsx";

const MOST_ROUNDS = 20;

type Props = OptionsProps<PartyView>;

/** A way to play, what that way needs, and every other option folded away below. */
export function Options(props: Props) {
  const { view, options, roomList, disabled, change } = props;
  const race = options.host !== "rotate";
  const byComputer = options.host === "computer";
  const usesList = options.secrets === "list" || view.word_count > 0;

  function toggle(
    name: "fast" | "hard" | "review" | "everyday" | "list",
    checked: boolean,
    onChange: (on: boolean) => unknown,
  ) {
    return <Toggle label={t(name)} hint={t(`${name}.hint`)} {...{ checked, disabled, onChange }} />;
  }

  return (
    <div class="stack party-options">
      <Ways {...props} />
      {usesList && roomList}
      {options.host === "fixed" && <HostField {...props} />}
      {race && <RoundsField {...props} />}
      <details class="party-more">
        <summary>
          <b>{t("more")}</b>
          <small>{changesOf(props).join(" · ") || t("more.none")}</small>
          <Icon name="next" />
        </summary>
        <div class="stack">
          {view.settings.pace === "live" && (
            <Choice
              label={t("timer")}
              hint={t("timer.hint")}
              value={options.timer}
              options={timerChoices()}
              disabled={disabled}
              onChange={(timer) => change({ timer })}
            />
          )}
          {toggle("fast", options.fast, (fast) => change({ fast }))}
          {toggle("hard", options.hard, (hard) => change({ hard }))}
          <Toggle
            label={t("teams")}
            hint={t("teams.hint", { race })}
            checked={options.teams}
            disabled={disabled}
            onChange={(teams) => change({ teams })}
          />
          {!byComputer && toggle("review", options.review === "host", (on) => change({ review: on ? "host" : "auto" }))}
          {toggle("everyday", options.secrets === "everyday", (on) => change({ secrets: on ? "everyday" : "any" }))}
          {byComputer && toggle("list", options.secrets === "list", (on) => change({ secrets: on ? "list" : "any" }))}
          {!race && <HostField {...props} />}
          {!race && <RoundsField {...props} />}
          {!usesList && roomList}
        </div>
      </details>
    </div>
  );
}

/** The folded options that are not as usual, so that nobody has to unfold them to know the game. */
function changesOf({ view, options }: Props): string[] {
  const way = wayOf(options, view);
  const firstHost = view.players.find(({ seat }) => seat === options.first_host);
  return [
    view.settings.pace === "live" && options.timer && t("more.timer", { seconds: options.timer }),
    options.fast && t("fast"),
    options.hard && t("hard"),
    options.teams && way !== "together" && t("teams"),
    options.review === "host" && t("review"),
    options.secrets === "everyday" && t("everyday"),
    options.secrets === "list" && way !== "list" && t("list"),
    way === "turns" && firstHost && t("more.first_host", { who: firstHost }),
    way === "turns" && options.rounds && t("more.rounds", { count: options.rounds }),
  ].filter((text) => typeof text === "string");
}

function HostField({ view, options, disabled, change }: Props) {
  const fixed = options.host === "fixed";
  return (
    <Select
      label={t("first_host", { fixed })}
      hint={t("first_host.hint", { fixed })}
      value={view.players.find(({ seat }) => seat === options.first_host)?.seat ?? ""}
      disabled={disabled}
      onChange={(seat) => change({ first_host: seat || null })}
    >
      <option value="">{t("first_host.default", { fixed })}</option>
      {view.players.map((who) => (
        <option key={who.seat} value={who.seat} translate={false}>
          {t("first_host.side", { teams: options.teams, who })}
        </option>
      ))}
    </Select>
  );
}

function RoundsField({ options, disabled, change }: Props) {
  const race = options.host !== "rotate";
  return (
    <Select
      label={t("rounds")}
      hint={!race && t("rounds.hint")}
      value={String(options.rounds ?? "")}
      disabled={disabled}
      onChange={(rounds) => change({ rounds: Number(rounds) || null })}
    >
      <option value="">{t("rounds.default", { race })}</option>
      {Array.from(
        { length: MOST_ROUNDS },
        (_, index) => <option key={index} value={index + 1}>{t("more.rounds", { count: index + 1 })}</option>,
      )}
    </Select>
  );
}

interface SelectProps {
  label: string;
  hint: string | false;
  value: string;
  disabled: boolean;
  onChange(value: string): Promise<void>;
  children: ComponentChildren;
}

function Select({ label, hint, value, disabled, onChange, children }: SelectProps) {
  const id = useId();
  const [asked, track] = usePending<string>();
  return (
    <div class="party-select">
      <div>
        <label class="field-label" for={id}>{label}</label>
        {hint && <p id={`${id}-note`} class="hint">{hint}</p>}
      </div>
      <select
        id={id}
        class={classes("input", asked.value && "pending")}
        value={asked.value?.value ?? value}
        disabled={disabled}
        aria-describedby={hint ? `${id}-note` : undefined}
        onChange={({ currentTarget: select }) => track(select.value, onChange(select.value))}
      >
        {children}
      </select>
    </div>
  );
}
