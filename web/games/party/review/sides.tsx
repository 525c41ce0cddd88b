import type { GameRecord } from "../../../protocol.ts";
import { Name, teamName } from "../../../ui/Name.tsx";
import { SideName } from "../../../ui/ShortName.tsx";
import { eventsOf, hasSeat, nameAt, playerAt, resultOf, type Side } from "../../../review/recap.ts";

/** Rows used; a miss scores more than a board has rows. */
const ROWS_USED = ["", "1️⃣", "2️⃣", "3️⃣", "4️⃣", "5️⃣", "6️⃣"];

export const drawOf = (record: GameRecord) => eventsOf(record, "sides_drawn")[0];

function symbol(score: number | null, fast: boolean): string {
  if (score === null) return "🎩";
  return fast ? score ? "⚡" : "➖" : ROWS_USED[score] ?? "❌";
}

export interface PartySide extends Side {
  /** False for a fixed Host, who has no score. */
  ranked: boolean;
}

const known = new WeakMap<GameRecord, PartySide[]>();

/** In the order in which the views and the report count them. Every step of a replay asks, so they are kept. */
export function sidesOf(record: GameRecord): PartySide[] {
  if (!known.has(record)) known.set(record, readSides(record));
  return known.get(record)!;
}

export function contendersOf(record: GameRecord): PartySide[] {
  return sidesOf(record).filter(({ ranked }) => ranked);
}

/** The index of this seat's side, or -1. */
export function sideAt(record: GameRecord, seat: string | null): number {
  return sidesOf(record).findIndex((side) => hasSeat(side, seat));
}

function readSides(record: GameRecord): PartySide[] {
  const { sides, options: { teams, fast } } = drawOf(record);
  const rounds = eventsOf(record, "round_ended");
  return sides.map((seats, index) => {
    const players = seats.map((seat) => playerAt(record, seat));
    const ranked = seats[0] in record.scores;
    const team = teams && ranked;
    const number = players[0].team ?? index;
    const name = team ? teamName(number) : nameAt(record, seats[0]);
    return {
      name,
      badge: team ? <SideName of={{ name, hue: `hue-${number}`, team, members: players }} /> : <Name of={players[0]} />,
      players,
      team,
      ranked,
      ...resultOf(record, players),
      trail: rounds.map(({ scores }) => symbol(scores[index], fast)).join(""),
    };
  });
}

/** In how many rounds a side found the word. */
export function wordsFound(record: GameRecord, side: number): number {
  const { fast } = drawOf(record).options;
  const scores = eventsOf(record, "round_ended").map(({ scores }) => scores[side]);
  return scores.filter((score) => score && (fast || score in ROWS_USED)).length;
}
