import { language, nameOf } from "../../locales/language.ts";
import type { RoomSettings } from "../../protocol.ts";
import { LanguageChoice } from "../LanguageChoice.tsx";
import { t } from "./messages.ts";
import type { SectionProps } from "./section.ts";

export function languageSummary(settings: RoomSettings): string | false {
  return settings.language !== language && t("summary.language", { language: nameOf(settings.language) });
}

export function Language({ view, disabled, change }: SectionProps) {
  const playing = view.status === "playing";
  return (
    <LanguageChoice
      label={t("language")}
      hint={playing ? t("language.playing") : t("language.hint", { listed: view.word_count > 0 })}
      value={view.settings.language}
      disabled={disabled || playing}
      onChange={(language) => change({ language })}
    />
  );
}
