/** The order of a crowd, and how much of it to show. */

import type { SideView } from "../../../protocol.ts";

type Placed = Pick<SideView, "ranked" | "place" | "previous_place" | "total">;

export interface Line extends Placed {
  side: number;
  /** Where in the list it stood before the latest round. */
  previousLine: number;
}

/** The sides that have a score, best first. One that has no place, having left, comes last. */
export function ranking(sides: readonly Placed[]): Line[] {
  const by = (key: "place" | "previous_place") =>
    [...sides.keys()].filter((side) => sides[side].ranked)
      .sort((a, b) => (sides[a][key] ?? sides.length + 1) - (sides[b][key] ?? sides.length + 1));
  const before = by("previous_place");
  return by("place").map((side) => ({ ...sides[side], side, previousLine: before.indexOf(side) }));
}

/** Those whom a screen for the whole room may name: the upper half at most, and nobody in last place. */
export function leaders(all: Line[], most: number): Line[] {
  const last = Math.max(...all.map(({ place }) => place ?? 0));
  return all.filter(({ place }) => place === 1 || (place !== null && place < last))
    .slice(0, Math.min(most, Math.ceil(all.length / 2)));
}

/** Whether so few have still to find the word that a wall of everyone's boards would single them out. */
export function fewAreLeft(found: number, count: number): boolean {
  return count - found <= Math.ceil(count / 8);
}

/** The first few, and the viewer's own line wherever it is. */
export function withOwn(all: Line[], most: number, own: number | null): Line[] {
  return all.filter(({ side }, line) => line < most || side === own);
}
