import type { Signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { Refusal } from "../../../net/refusal.ts";
import type { Clue } from "../../../protocol.ts";
import { useWordEntry, type WordEntry } from "../../../ui/word-entry.ts";
import { madeBy } from "../../../dossier/board/agency.ts";
import { t } from "./messages.ts";
import type { Screen } from "./screen.ts";

export function ownClues({ play, own }: Screen): Clue[] {
  return play.clues.filter(({ by }) => by === own);
}

/**
 * The clue being typed. If a teammate has given one since it was begun, the first Enter only says so: among quick
 * rivals the team's next turn may have come already, and one press must not spend it unawares.
 */
export function useClueEntry(screen: Screen, target: Signal<string>): WordEntry<number> {
  const { room, view, play, agencies, own } = screen;
  const given = ownClues(screen);
  const awaited = play.waiting.includes(own!);
  const byTeammatesSince = (count: number) => given.slice(count).filter(({ player }) => player && player !== view.you);

  const entry = useWordEntry({
    draft: "wordde.clue",
    guard: given.length,
    async submit(word, begunAfter) {
      const missed = byTeammatesSince(begunAfter).at(-1);
      if (missed && awaited) {
        throw new Refusal("stale", t("team.moved_first", { who: madeBy(agencies, missed), played: missed.word, word }));
      }
      // The server refuses the round that the teammate played, even if the turn has come round unseen.
      const { round } = missed ?? play;
      const opening = awaited && play.phase === "opening";
      await room.send(opening ? { type: "open", word, round } : { type: "ask", target: target.value, word, round });
    },
  });

  useLayoutEffect(() => {
    if (byTeammatesSince(entry.begunAt.peek() ?? given.length).some(({ word }) => word === entry.letters.peek())) {
      // A teammate has played this very word.
      entry.played();
    }
  }, [given.length]);

  // A refusal for being early no longer applies once the turn comes.
  useLayoutEffect(() => {
    if (awaited) entry.refusal.value = null;
  }, [awaited]);

  return entry;
}
