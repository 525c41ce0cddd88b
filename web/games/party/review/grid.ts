/** The grid of tiles in a shared summary. */

import type { GameRecord, PartyView, RowView, SideView } from "../../../protocol.ts";
import type { Side } from "../../../review/recap.ts";
import { settings } from "../../../ui/settings.ts";
import { t } from "./messages.ts";
import { sideAt } from "./sides.tsx";

/** Two full boards, and little enough for a chat. */
const MOST_ROWS = 12;

function squares({ tiles }: RowView): string {
  const [green, yellow] = settings.colourBlind.value ? ["🟦", "🟧"] : ["🟩", "🟨"];
  return tiles ? [...tiles].map((tile) => ({ G: green, Y: yellow })[tile] ?? "⬜").join("") : "⏳";
}

const cost = ({ solved, rows }: SideView) => solved ? rows.length : MOST_ROWS;

/** A side's boards in the order of play. If they are too many, its best. */
export function grid(side: Side, record: GameRecord, views: PartyView[]): string[] {
  const index = sideAt(record, side.players[0].seat);
  const boards = views.filter((_, at) => record.events[at].event.type === "round_ended")
    .map(({ round, sides }) => ({ round, ...sides[index] }))
    .filter(({ rows }) => rows.some(({ tiles }) => tiles));
  let space = MOST_ROWS;
  const best = [...boards].sort((a, b) => cost(a) - cost(b)).filter(({ rows }) => (space -= rows.length) >= 0);
  return boards.filter((board) => best.includes(board))
    .flatMap(({ round, rows }) => [t("summary.board", { who: side.name, round }), ...rows.map(squares)]);
}
