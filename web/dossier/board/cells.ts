/** The clue board's cells, and what they imply for each other. */

import type { Fact, Pencil } from "../../protocol.ts";
import type { Glow } from "./lit.ts";

export const ROGUES = 3;
export const ROGUE_ROW = "rogue";
const NEXT_MARK = { blank: "no", no: "yes", yes: "maybe", maybe: null } as const;

export interface Cell {
  row: string;
  letter: string;
  /** Ready marked, and not the player's to change. A letter that is no agent, as W in Spanish, is nobody's. */
  given?: "own" | "spare" | "nobody";
  mark?: Pencil;
  fact?: Fact;
  chance?: number;
  glow?: Glow;
}

export interface Board {
  /** The agents. */
  alphabet: string[];
  opponents: string[];
  cell(row: string, letter: string): Cell;
}

export function contradicts({ mark, fact }: Cell): boolean {
  return fact !== undefined && mark === (fact.holds ? "no" : "yes");
}

export function nextMark(mark?: Pencil | null): Pencil | null {
  return NEXT_MARK[mark ?? "blank"];
}

/** Whether the row holds the letter, if the cell says. A fact outweighs a mark. */
export function holds({ given, fact, mark }: Cell): boolean | undefined {
  if (given) return false;
  if (fact) return fact.holds;
  return mark === "yes" ? true : mark === "no" ? false : undefined;
}

export type Implied = { holds: true } | { holds: false; holder: string };

/**
 * What the other rows say of a cell that does not say for itself: the letter is in one of them, or in none.
 * This is for answers, by when every spare is out, so that a letter has to be in some row.
 */
export function implied(board: Board, row: string, letter: string): Implied | undefined {
  if (holds(board.cell(row, letter)) !== undefined) return;
  const others = [ROGUE_ROW, ...board.opponents].filter((other) => other !== row);
  const holder = others.find((other) => holds(board.cell(other, letter)));
  if (holder) return { holds: false, holder };
  if (others.every((other) => holds(board.cell(other, letter)) === false)) return { holds: true };
}

/** The letters in order, with an accented one after its plain one: N, Ñ, O. */
export function alphabetical(letters: Iterable<string>): string {
  return [...letters].map((letter) => letter.normalize("NFD")).sort().join("").normalize();
}
