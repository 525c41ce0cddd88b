/** What one player knows, as plain data, and what that makes of each cell of the clue board. */

import { useSignal } from "@preact/signals";
import type { Clue, Fact, LanguageView, Pencil } from "../../protocol.ts";
import type { Agency } from "./agency.ts";
import type { Board, Cell } from "./cells.ts";
import type { Lit } from "./lit.ts";

/** By row, and then by letter. */
export type ByCell<Value> = Record<string, Record<string, Value>>;

/** A clue that came with the deal has no asker. */
export type BoardClue = Omit<Clue, "by" | "round"> & { by?: string };

export interface Known {
  language: LanguageView;
  /** In the order of their folders, the player's own among them. */
  agencies: Agency[];
  /** The seat of the player's agency. */
  own: string;
  hand: string;
  /** Those revealed so far. */
  spares: string;
  clues: BoardClue[];
  marks: ByCell<Pencil>;
  /** What the board is to show, whether or not it has been worked out yet. */
  assist: "off" | "hints" | "facts" | "odds";
  facts?: ByCell<Fact>;
  odds?: ByCell<number> | null;
  /** The assist has not caught up with the latest clue. */
  behind?: boolean;
  lit?: Lit;
  /** Shows a cell's proof, in a game that allows it. */
  askWhy?(cell: Cell): void;
}

/** What the clue board, the markable clues, the picker and the clue entry are drawn from. */
export interface Notes extends Known, Board {
  /** The cell last tapped or moved to, which the board explains. */
  pointedAt?: Cell;
  pointAt(cell: Cell): void;
  tap(cell: Cell): void;
}

export function showsFacts(assist: Known["assist"]): assist is "facts" | "odds" {
  return assist === "facts" || assist === "odds";
}

export function cellOf({ language, hand, spares, marks, facts, odds }: Known, row: string, letter: string): Cell {
  if (!language.agents.includes(letter)) return { row, letter, given: "nobody" };
  if (hand.includes(letter)) return { row, letter, given: "own" };
  if (spares.includes(letter)) return { row, letter, given: "spare" };
  return { row, letter, mark: marks[row]?.[letter], fact: facts?.[row]?.[letter], chance: odds?.[row]?.[letter] };
}

/** `onTap` hears of a tap on any cell that is neither given nor proven. A proven one is explained instead. */
export function useNotes(known: Known, onTap: (cell: Cell) => unknown): Notes {
  const pointer = useSignal<[row: string, letter: string] | null>(null);
  const pointAt = ({ row, letter }: Cell) => pointer.value = [row, letter];
  return {
    ...known,
    alphabet: [...known.language.agents],
    opponents: known.agencies.map(({ seat }) => seat).filter((seat) => seat !== known.own),
    cell: (row, letter) => ({ ...cellOf(known, row, letter), glow: known.lit?.cells[row]?.[letter] }),
    pointedAt: pointer.value ? cellOf(known, ...pointer.value) : undefined,
    pointAt,
    tap(cell) {
      pointAt(cell);
      if (cell.fact) known.askWhy?.(cell);
      else if (!cell.given) onTap(cell);
    },
  };
}
