/** All that the clue board says of each cell: what is given, the player's own marks, and the assist. */

import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { ScreenProps } from "../../game.ts";
import type { WordDeAssist, WordDeView } from "../../../protocol.ts";
import { orToast } from "../../../ui/Button.tsx";
import { type Board, type Cell, nextMark } from "./cells.ts";

/** New odds nearly always come sooner than this, and blanking the old ones meanwhile would flicker. */
const GRACE_MS = 300;

export type Screen = ScreenProps<WordDeView>;

export interface Notes extends Board {
  /** The assist has not caught up with the latest clue. */
  behind: boolean;
  cycle(row: string, letter: string): void;
  /** The cell last tapped or moved to, which the board explains. */
  pointedAt?: Cell;
  pointAt(row: string, letter: string): void;
}

/** What a seated player's parts are all given. */
export interface Desk extends Screen {
  notes: Notes;
}

/** The latest assist. A fact stays true for ever, so it outlives a clue; odds do not. */
function useAssist({ view, play }: Screen) {
  const kept = useRef<WordDeAssist | null>(null);
  const overdue = useSignal(false);
  const fresh = view.assist?.game === "wordde" ? view.assist : null;
  const awaited = !fresh && play.options.assist !== "off";
  if (fresh) kept.current = fresh;

  useEffect(() => {
    overdue.value = false;
    if (!awaited) return;
    const timer = setTimeout(() => overdue.value = true, GRACE_MS);
    return () => clearTimeout(timer);
  }, [awaited]);

  const behind = awaited && overdue.value;
  return { behind, facts: kept.current?.facts, odds: behind ? null : kept.current?.odds };
}

export function useNotes(screen: Screen): Notes {
  const { room, view, play } = screen;
  const { behind, facts, odds } = useAssist(screen);
  const pointer = useSignal<[row: string, letter: string] | null>(null);

  function cell(row: string, letter: string): Cell {
    if (play.hand?.includes(letter)) return { row, letter, given: "own" };
    if (play.revealed.includes(letter)) return { row, letter, given: "spare" };
    const { marks } = room.view.value!.play as WordDeView;
    // A mark on its way to the server is drawn at once, and the next tap starts from it.
    const unsent = room.pendingOf("mark").findLast((move) => move.row === row && move.letter === letter);
    const mark = unsent ? unsent.mark : marks[row]?.[letter];
    return { row, letter, mark: mark ?? undefined, fact: facts?.[row]?.[letter], chance: odds?.[row]?.[letter] };
  }

  async function cycle(row: string, letter: string) {
    pointer.value = [row, letter];
    const { given, mark } = cell(row, letter);
    if (!given) await orToast(room.send({ type: "mark", row, letter, mark: nextMark(mark) }));
  }

  return {
    opponents: play.seats.filter((seat) => seat !== view.you),
    behind,
    cell,
    cycle,
    pointedAt: pointer.value ? cell(...pointer.value) : undefined,
    pointAt: (row, letter) => pointer.value = [row, letter],
  };
}
