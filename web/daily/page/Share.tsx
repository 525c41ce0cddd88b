import { ownNameOf } from "../../locales/language.ts";
import type { Day } from "../../protocol.ts";
import { useAddress } from "../../shell/lobby/links.tsx";
import { Button } from "../../ui/Button.tsx";
import { copyText } from "../../ui/copy.ts";
import { dateText } from "../own-date.ts";
import { outcomeOf, puzzleOf, puzzlePath } from "../puzzles.ts";
import { t } from "./messages.ts";

/** A phone has its own sheet of chat apps. Elsewhere, and on plain http, the text is copied. */
async function share(text: string): Promise<void> {
  if (navigator.share && matchMedia("(pointer: coarse)").matches) {
    try {
      return await navigator.share({ text });
    } catch (error) {
      if ((error as Error).name === "AbortError") return;
    }
  }
  await copyText(text, t("share.copied"));
}

export function Share({ day, streak }: { day: Day; streak: number }) {
  const puzzle = puzzleOf(day.game);
  const link = useAddress(puzzlePath(day));
  const title = day.language === "en" ? puzzle.title() : `${puzzle.title()} (${ownNameOf(day.language)})`;
  const lines = [
    t("share.heading", { title, date: dateText(day.date, { dateStyle: "medium" }) }),
    t("share.outcome", { outcome: outcomeOf(day), streak }),
    puzzle.picture(day.grid!),
    link?.url,
  ];
  return (
    <Button kind="primary" icon="send" pending={!link} onClick={() => share(lines.filter(Boolean).join("\n"))}>
      {t("share.button")}
    </Button>
  );
}
