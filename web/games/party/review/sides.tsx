import type { GameRecord } from "../../../protocol.ts";
import { Name, teamName } from "../../../ui/Name.tsx";
import { SideName } from "../../../ui/ShortName.tsx";
import { eventsOf, nameAt, playerAt, resultOf, type Side } from "../../../review/recap.ts";

/** Rows used; a miss scores more than a board has rows. */
const ROWS_USED = ["", "1️⃣", "2️⃣", "3️⃣", "4️⃣", "5️⃣", "6️⃣"];

export const drawOf = (record: GameRecord) => eventsOf(record, "sides_drawn")[0];

function symbol(score: number | null, fast: boolean): string {
  if (score === null) return "🎩";
  return fast ? score ? "⚡" : "➖" : ROWS_USED[score] ?? "❌";
}

/** In the order in which they hosted, as the views and the report count them. */
export function sidesOf(record: GameRecord): Side[] {
  const { sides, options: { teams, fast } } = drawOf(record);
  const rounds = eventsOf(record, "round_ended");
  return sides.map((seats, index) => {
    const players = seats.map((seat) => playerAt(record, seat));
    const team = players[0].team ?? index;
    return {
      name: teams ? teamName(team) : nameAt(record, seats[0]),
      badge: teams
        ? <SideName of={{ name: teamName(team), hue: `hue-${team}`, team: true, members: players }} />
        : <Name of={players[0]} />,
      players,
      team: teams,
      ...resultOf(record, players),
      trail: rounds.map(({ scores }) => symbol(scores[index], fast)).join(""),
    };
  });
}
