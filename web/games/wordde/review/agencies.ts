import type { Dealt, GameRecord, RecordedPlayer } from "../../../protocol.ts";
import { eventsOf, playerAt } from "../../../review/recap.ts";
import { agenciesOf, type Agency, agencyAt, kindOf } from "../../../dossier/board/agency.ts";

export function dealOf(record: GameRecord): Dealt {
  return eventsOf(record, "dealt")[0] as Dealt;
}

export function agenciesIn(record: GameRecord): Agency<RecordedPlayer>[] {
  const { hands, teams } = dealOf(record);
  return agenciesOf(Object.keys(hands), teams, (seat) => playerAt(record, seat));
}

export function inTeams(record: GameRecord): boolean {
  return agenciesIn(record)[0].team;
}

export function agencyIn(record: GameRecord, seat: string): Agency {
  return agencyAt(agenciesIn(record), seat);
}

/** A seat's agency, as a message's parameters. */
export function about(record: GameRecord, seat: string) {
  const who = agencyIn(record, seat);
  return { who, kind: kindOf(who) };
}
