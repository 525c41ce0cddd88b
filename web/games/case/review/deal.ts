import type { CaseDealt, GameRecord } from "../../../protocol.ts";

export function dealOf(record: GameRecord): CaseDealt {
  return record.events[0].event as CaseDealt;
}
