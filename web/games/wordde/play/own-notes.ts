/** A player's clue board, filled in from the room's view. */

import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { WordDeAssist, WordDeView } from "../../../protocol.ts";
import { orToast } from "../../../ui/Button.tsx";
import { nextMark } from "../../../dossier/board/cells.ts";
import { withUnsent } from "../../../dossier/board/marks.ts";
import { type Notes, showsFacts, useNotes } from "../../../dossier/board/notes.ts";
import type { Tutor } from "../../../dossier/board/tutor.ts";
import type { Screen } from "./screen.ts";

/** New odds nearly always come sooner than this, and blanking the old ones meanwhile would flicker. */
const GRACE_MS = 300;

/** The latest assist. Facts are kept while the next one is worked out, as they stay true. Odds are not. */
function useAssist({ view, play }: Screen) {
  const kept = useRef<WordDeAssist | null>(null);
  const overdue = useSignal(false);
  const fresh = view.assist?.game === "wordde" ? view.assist : null;
  const awaited = !fresh && showsFacts(play.options.assist);
  if (fresh) kept.current = fresh;

  useEffect(() => {
    overdue.value = false;
    if (!awaited) return;
    const timer = setTimeout(() => overdue.value = true, GRACE_MS);
    return () => clearTimeout(timer);
  }, [awaited]);

  const behind = awaited && overdue.value;
  return { assist: play.options.assist, behind, facts: kept.current?.facts, odds: behind ? null : kept.current?.odds };
}

export function useOwnNotes(screen: Screen, tutor: Tutor): Notes {
  const { room, view, play, agencies, own } = screen;
  // Read from the room, as a quick second tap may come before the first is drawn.
  const marks = () => withUnsent((room.view.value!.play as WordDeView).marks, room.pendingOf("mark"));
  const known = {
    language: view.language,
    agencies,
    own: own!,
    hand: play.hand!,
    spares: play.revealed,
    clues: play.clues,
    marks: marks(),
    lit: tutor.open ? tutor.lit.value : undefined,
    askWhy: play.options.assist === "off" ? undefined : tutor.askWhy,
    ...useAssist(screen),
  };
  return useNotes(known, ({ row, letter }) => {
    if (tutor.cell) tutor.close();
    orToast(room.send({ type: "mark", row, letter, mark: nextMark(marks()[row]?.[letter]) }));
  });
}
