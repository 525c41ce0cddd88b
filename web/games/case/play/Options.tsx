import type { CaseOptions, CaseView } from "../../../protocol.ts";
import { Choice } from "../../../ui/fields.tsx";
import type { OptionsProps } from "../../game.ts";
import { FULL_CASE, LESSONS, LEVELS } from "./course.ts";
import { t } from "./messages.ts";

const FIRST_OF: Record<string, CaseOptions> = {
  lesson: { lesson: 1, level: null },
  training: { lesson: null, level: 1 },
  full: FULL_CASE,
};

const numbered = <Value extends number>(values: readonly Value[]) => values.map((each) => [each, `${each}`] as const);

export function Options({ options: { lesson, level }, disabled, change }: OptionsProps<CaseView>) {
  return (
    <div class="stack">
      <Choice
        label={t("options.label")}
        hint={lesson ? undefined : level ? t("files.training") : t("about.case")}
        value={lesson ? "lesson" : level ? "training" : "full"}
        options={[["lesson", t("options.lessons")], ["training", t("options.training")], ["full", t("kind.case")]]}
        disabled={disabled}
        onChange={(kind) => change(FIRST_OF[kind])}
      />
      {lesson && (
        <Choice
          label={t("options.lessons")}
          value={lesson}
          options={numbered(LESSONS)}
          disabled={disabled}
          onChange={(lesson) => change({ lesson })}
        />
      )}
      {!lesson && level && (
        <Choice
          label={t("options.level")}
          hint={t(`about.level${level}`)}
          value={level}
          options={numbered(LEVELS)}
          disabled={disabled}
          onChange={(level) => change({ level })}
        />
      )}
    </div>
  );
}
