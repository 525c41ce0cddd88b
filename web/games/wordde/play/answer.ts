/** An answer in the making: it follows the clue board, but for the letters that the player has put on or taken off. */

import type { Pencil } from "../../../protocol.ts";
import { type Board, holds, implied, ROGUE_ROW } from "../../../dossier/board/cells.ts";

/** How strongly the board speaks for a letter. */
const SUPPORT = { ruledOut: -1, none: 0, maybe: 1, implied: 2, marked: 3, proven: 4 };

/** A letter put on or taken off by hand, and the board's support for it at the time. */
export interface Edit {
  letter: string;
  named: boolean;
  support: number;
}

/** One row of the form. */
export interface Line {
  row: string;
  places: number;
  edits: Edit[];
}

function supportFor(board: Board, row: string, letter: string): number {
  const cell = board.cell(row, letter);
  const stated = holds(cell);
  if (stated) return cell.fact ? SUPPORT.proven : SUPPORT.marked;
  const inferred = stated ?? implied(board, row, letter)?.holds;
  if (inferred !== undefined) return inferred ? SUPPORT.implied : SUPPORT.ruledOut;
  return cell.mark === "maybe" ? SUPPORT.maybe : SUPPORT.none;
}

/** The edits that still count. One is dropped if a later mark or fact says the opposite. */
function standingEdits(board: Board, { row, edits }: Line): Edit[] {
  return edits.filter(({ letter, named, support: then }) => {
    const now = supportFor(board, row, letter);
    return named ? now !== SUPPORT.ruledOut || then === SUPPORT.ruledOut : now <= Math.max(then, SUPPORT.none);
  });
}

/** The letters that the board speaks for and the player has left alone, best first. */
function suggestions(board: Board, line: Line): string[] {
  const edited = standingEdits(board, line).map(({ letter }) => letter);
  const support = (letter: string) => supportFor(board, line.row, letter);
  return board.alphabet
    .filter((letter) => support(letter) > SUPPORT.none && !edited.includes(letter))
    .sort((a, b) => support(b) - support(a));
}

/** The board's letters, for as long as there is room, and then the player's. */
export function namedIn(board: Board, line: Line): string {
  const picked = standingEdits(board, line).filter(({ named }) => named).slice(-line.places);
  const suggested = suggestions(board, line).slice(0, line.places - picked.length);
  return [...suggested, ...picked.map(({ letter }) => letter)].join("");
}

/** The line's edits once this letter is put on or taken off, or nothing if there is no room for it. */
export function toggled(board: Board, line: Line, letter: string): Edit[] | undefined {
  const letters = namedIn(board, line);
  const named = !letters.includes(letter);
  if (named && letters.length === line.places) return;
  // Taking a letter off also takes off the suggestions that did not fit, or one of them would fill its place.
  const waiting = suggestions(board, line).filter((other) => !letters.includes(other));
  return [
    ...standingEdits(board, line).filter((edit) => edit.letter !== letter),
    ...[letter, ...waiting].map((each) => ({ letter: each, named, support: supportFor(board, line.row, each) })),
  ];
}

/**
 * For a team, the mark that makes the same change in every member's answer: "maybe" puts an unmarked letter on, and
 * null takes a "maybe" off. It is undefined where the board says more than that, and the change stays the player's own.
 */
export function sharedMark(board: Board, line: Line, letter: string): Pencil | null | undefined {
  const support = supportFor(board, line.row, letter);
  if (namedIn(board, line).includes(letter)) return support === SUPPORT.maybe ? null : undefined;
  return support === SUPPORT.none ? "maybe" : undefined;
}

export type Doubt =
  | { kind: "own" | "spare"; row: string; letters: string[] }
  | { kind: "unfilled"; rows: string[]; places: number };

/** What the player would probably regret having sealed. */
export function doubtsAbout(board: Board, lines: Line[]): Doubt[] {
  const doubts: Doubt[] = [];
  for (const line of lines) {
    for (const kind of ["own", "spare"] as const) {
      const letters = [...namedIn(board, line)].filter((letter) => board.cell(line.row, letter).given === kind);
      if (letters.length) doubts.push({ kind, row: line.row, letters });
    }
  }
  const free = (line: Line) => line.places - namedIn(board, line).length;
  const unfilled = lines.filter((line) => line.row !== ROGUE_ROW && free(line));
  const places = unfilled.reduce((sum, line) => sum + free(line), 0);
  if (places) doubts.push({ kind: "unfilled", rows: unfilled.map(({ row }) => row), places });
  return doubts;
}
