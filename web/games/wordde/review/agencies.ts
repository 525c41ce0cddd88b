import type { GameRecord } from "../../../protocol.ts";
import { type Agency, agencyAt, agencyOf, kindOf } from "../board/agency.ts";

export function agenciesIn(record: GameRecord): Agency[] {
  return record.players.map(agencyOf);
}

export function agencyIn(record: GameRecord, seat: string): Agency {
  return agencyAt(agenciesIn(record), seat);
}

/** A seat's agency, as a message's parameters. */
export function about(record: GameRecord, seat: string) {
  const who = agencyIn(record, seat);
  return { who, kind: kindOf(who) };
}
