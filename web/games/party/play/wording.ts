/** Rows in words, for screen readers, the browser's voice and anyone who asks what a tile means. */

import type { RowView, Verdict } from "../../../protocol.ts";
import { fenced } from "./Sentence.tsx";

export const TILE_NAMES: Record<string, string> = { G: "green", Y: "yellow", "-": "no tile" };

const TIMES = ["", "once", "twice", "three times", "four times"];

export function cellName(letter: string, tile?: string): string {
  return `${letter}, ${tile ? TILE_NAMES[tile] : "awaiting review"}`;
}

/** All that a rival learns. */
export function totalsText(row: RowView): string {
  if (row.state === "forfeited") return "out of time";
  if (row.state === "pending") return "awaiting review";
  return row.green === 5 ? "found it" : `${row.green} green, ${row.yellow} yellow`;
}

export function rowText(row: RowView): string {
  const { word, tiles } = row;
  if (!word || !tiles) return totalsText(row);
  return `${word}. ${[...word].map((letter, place) => cellName(letter, tiles[place])).join(". ")}`;
}

/** What one tile says, given the others in its row. */
export function meaning(word: string, tiles: string, place: number): string {
  const letter = word[place];
  if (tiles[place] === "G") return "In the word, in this very place.";
  if (tiles[place] === "Y") return "In the word, but somewhere else.";
  const tiled = [...word].filter((other, index) => other === letter && tiles[index] !== "-").length;
  if (!tiled) return "Not in the word.";
  const named = fenced(letter);
  const others = tiled === 1 ? `another ${named} in this row has the tile` : "others in this row have the tiles";
  return `${named} is in the word only ${TIMES[tiled]}, and ${others}.`;
}

export function verdictText({ word, stands, reason }: Verdict): string {
  return stands ? `Challenge failed: ${word} is a word.` : `Challenge upheld: ${reason}.`;
}
