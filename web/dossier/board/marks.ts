import type { Mark, Pencil } from "../../protocol.ts";
import type { ByCell } from "./notes.ts";

/** The marks as they will be once these moves are answered, so that a tap shows at once. */
export function withUnsent(marks: ByCell<Pencil>, unsent: Pick<Mark, "row" | "letter" | "mark">[]): ByCell<Pencil> {
  const all = { ...marks };
  for (const { row, letter, mark } of unsent) {
    all[row] = { ...all[row] };
    if (mark) all[row][letter] = mark;
    else delete all[row][letter];
  }
  return all;
}
