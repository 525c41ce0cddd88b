import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { codeOf, Refusal } from "../../../net/refusal.ts";
import type { Room } from "../../../net/room.ts";
import type { RowView } from "../../../protocol.ts";
import { useWordEntry } from "../../../ui/word-entry.ts";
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
        asked.value = { word, row, question: `${word} is in row ${earlier + 1} already. Enter plays it again.` };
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
      entry.letters.value = "";
      entry.beginAgain();
    } else if (since.length && since.every(({ state }) => state === "forfeited")) {
      // The clock brings no news about the secret, so the word is as good for the next row.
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
  if (taken.word === word) return `${word} was played just before you, and took one row.`;
  const cause = taken.word ? `${taken.word} took row ${row + 1} first.` : `Time ran out on row ${row + 1}.`;
  return `${cause} ${word} was not played.`;
}
