/** Rows in words, for screen readers and the browser's voice. */

import { obstacleText } from "../../../net/refusal.ts";
import type { ChallengeResult, RowView } from "../../../protocol.ts";
import { t } from "./messages.ts";

export const TILE_COLOURS: Record<string, "green" | "yellow" | undefined> = { G: "green", Y: "yellow" };

export function cellName(letter: string, tile?: string): string {
  return t("cell", { letter, tile: t(`tile.${tile ? TILE_COLOURS[tile] ?? "none" : "pending"}`) });
}

/** All that a rival learns. `found` is for the row that has the secret. */
export function totalsText(row: RowView, found = false): string {
  if (row.state !== "scored") return t(`totals.${row.state}`);
  return found ? t("totals.found") : t("totals.tiles", { green: row.green!, yellow: row.yellow! });
}

export function rowText(row: RowView): string {
  const { word, tiles } = row;
  if (!word || !tiles) return totalsText(row);
  return [word, ...[...word].map((letter, place) => cellName(letter, tiles[place]))].join(". ");
}

export function challengeText({ word, stands, reason, reason_kind }: ChallengeResult): string {
  if (stands) return t("challenge.failed", { word });
  // A challenge that an earlier release stored has only its English.
  const why = reason_kind ? obstacleText({ kind: `word.${reason_kind}`, params: { word }, message: reason! }) : reason!;
  return t("challenge.upheld", { reason: why });
}
