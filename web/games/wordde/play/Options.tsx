import type { OptionsProps } from "../../game.ts";
import type { WordDeView } from "../../../protocol.ts";
import { Choice, Toggle } from "../../../ui/fields.tsx";
import { LessonsOffer } from "./LessonsOffer.tsx";
import { rich, t } from "./messages.ts";

export function Options({ options, disabled, change }: OptionsProps<WordDeView>) {
  return (
    <div class="stack">
      <LessonsOffer />
      <Toggle
        label={t("teams.label")}
        hint={t("teams.hint")}
        checked={options.teams}
        disabled={disabled}
        onChange={(teams) => change({ teams })}
      />
      <Choice
        label={t("assist.label")}
        hint={t(`assist.hint.${options.assist}`)}
        value={options.assist}
        options={[["off", t("assist.off")], ["hints", t("assist.hints")], ["facts", t("assist.facts")], [
          "odds",
          t("assist.odds"),
        ]]}
        disabled={disabled}
        onChange={(assist) => change({ assist })}
      />
      <Choice
        label={t("ban.label")}
        hint={rich(`ban.hint.${options.clue_ban}`)}
        value={options.clue_ban}
        options={[["table", t("ban.table")], ["own", t("ban.own")]]}
        disabled={disabled}
        onChange={(clue_ban) => change({ clue_ban })}
      />
    </div>
  );
}
