import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { codeOf, Refusal } from "../../../net/refusal.ts";
import type { Room } from "../../../net/room.ts";
import type { RowView } from "../../../protocol.ts";
import { useWordEntry } from "../../../ui/word-entry.ts";
import { t } from "./messages.ts";
import type { GameProps } from "./sides.tsx";

/**
 * The guess being typed. It is sent for the row on which it was begun, so it never takes the row after a teammate's.
 * `warned` is true while the page is asking whether to play a word again.
 */
export function useGuessEntry({ room, play }: GameProps) {
  const { rows, may_guess } = play.sides[play.side!];
  const asked = useSignal<{ word: string; row: number; question: string } | null>(null);

  const entry = useWordEntry({
    draft: `party.guess.${play.round}`,
    guard: rows.length,
    disabled: !may_guess,
    async submit(word, row) {
      const earlier = rows.findIndex((each) => each.word === word);
      if (earlier >= 0 && row === rows.length && !(asked.value?.word === word && asked.value.row === row)) {
        asked.value = { word, row, question: t("guess.repeated", { word, row: earlier + 1 }) };
        throw new Error(asked.value.question);
      }
      try {
        await room.send({ type: "guess", word, round: play.round, row });
      } catch (error) {
        const taken = ["stale", "not_allowed"].includes(codeOf(error) ?? "") && ownRows(room).at(row);
        throw taken ? new Refusal("stale", whyTooLate(word, taken, row)) : error;
      }
    },
  });

  useLayoutEffect(() => {
    const since = rows.slice(entry.begunAt.peek() ?? rows.length);
    if (since.some(({ word }) => word === entry.letters.peek())) {
      // Someone has played this very word, and nothing is left to do with it.
      entry.played();
    } else if (since.length && since.every(({ state }) => state === "forfeited")) {
      // A row lost to the timer gives no tiles, so the word is as good for the next row.
      entry.beginAgain();
    }
  }, [rows.length]);

  return { entry, warned: entry.refusal.value === asked.value?.question };
}

/** As they are now, which may be later than the last render. */
function ownRows(room: Room): RowView[] {
  const play = room.view.peek()?.play;
  return play?.game === "party" && play.side !== null ? play.sides[play.side].rows : [];
}

function whyTooLate(word: string, taken: RowView, row: number): string {
  if (taken.word === word) return t("guess.same_as_teammate", { word });
  const facts = { word, row: row + 1 };
  return taken.word ? t("guess.row_taken", { ...facts, other: taken.word }) : t("guess.row_forfeited", facts);
}
