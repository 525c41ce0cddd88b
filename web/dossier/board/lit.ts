/** What a proof, a hint or a lesson points at. */

export interface Glow {
  /** What is said of the cell. Without it the cell is only pointed at. */
  holds?: boolean;
  /** The cell is the point of the step, and not one of its reasons. */
  found?: boolean;
}

export interface Lit {
  /** By their places among all the clues. */
  clues: number[];
  /** By row, and then by letter. The first row is the one that the step is about. */
  cells: Record<string, Record<string, Glow>>;
}

export type Patch = [row: string, letters: string, glow: Glow];

/** A later patch lies over an earlier one. */
export function light(clues: number[], ...patches: Patch[]): Lit {
  const cells: Lit["cells"] = {};
  for (const [row, letters, glow] of patches) {
    cells[row] ??= {};
    for (const letter of letters) cells[row][letter] = glow;
  }
  return { clues, cells };
}
