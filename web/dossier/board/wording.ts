/** The clue board's cells, in words. */

import type { VNode } from "preact";
import { agencyAt, kindOf } from "./agency.ts";
import { type Cell, contradicts, type Implied, ROGUE_ROW } from "./cells.ts";
import { letterList } from "./Letters.tsx";
import { rich, t } from "./messages.ts";
import type { Known } from "./notes.ts";

function rowOwner({ agencies }: Known, row: string) {
  if (row === ROGUE_ROW) return { kind: "rogue", who: "" };
  const who = agencyAt(agencies, row);
  return { kind: kindOf(who), who };
}

/** For a message's parameter. */
export function rowName({ agencies }: Known, row: string) {
  return row === ROGUE_ROW ? t("row.rogues") : agencyAt(agencies, row);
}

/** Only what is impossible reads as 0, and a cell that is not proven never reads as 100. */
export function percent(chance: number): number {
  return chance === 0 ? 0 : Math.min(99, Math.max(1, Math.round(chance * 100)));
}

function chanceOf({ chance }: Cell): string | false {
  return chance !== undefined && t("cell.chance", { percent: percent(chance) });
}

/** A cell's state, for a screen reader. */
export function cellState(cell: Cell): string {
  const { given, mark, fact } = cell;
  if (given) return t(`cell.${given}`);
  return [
    t("cell.marked", { mark: mark ?? null }),
    fact ? t("cell.proven", { holds: fact.holds }) : chanceOf(cell),
    contradicts(cell) && t("cell.contradicted"),
  ].filter(Boolean).join(", ");
}

/** What the other rows say of a cell, for a screen reader. */
export function impliedState(known: Known, cell: Cell, inferred: Implied): string {
  const state = inferred.holds
    ? t("cell.nowhere_else", { kind: rowOwner(known, cell.row).kind })
    : t("cell.elsewhere", rowOwner(known, inferred.holder));
  return [state, chanceOf(cell)].filter(Boolean).join(", ");
}

/** Why the player's own agents, or spares, cannot be in this row. */
export function explainGiven(known: Known, row: string, given: "own" | "spare", letters: string[]): VNode {
  return rich("why.given", { ...rowOwner(known, row), given, letters: letterList(letters), count: letters.length });
}

/** What is known of a cell besides its mark, and how. */
export function explain(known: Known, cell: Cell): VNode | undefined {
  const { row, letter, given, fact, chance } = cell;
  if (given === "nobody") return rich("why.nobody", { letter });
  if (given) return explainGiven(known, row, given, [letter]);
  const about = { ...rowOwner(known, row), letter };
  if (!fact) return chance === undefined ? undefined : rich("why.chance", { ...about, percent: percent(chance) });
  return rich("why.proven", { ...about, holds: fact.holds, wrong: contradicts(cell) });
}
