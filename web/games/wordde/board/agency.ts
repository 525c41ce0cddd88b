import { hueOf, type Person } from "../../../ui/Name.tsx";
import type { Lineup } from "../../../ui/ShortName.tsx";

/** Whoever holds a hand. */
export interface Agency extends Lineup {
  /** Its key in clues, marks and facts. */
  seat: string;
}

export function agencyOf(player: Person): Agency {
  return { seat: player.seat, name: player.name, hue: hueOf(player.seat), team: false, members: [player] };
}

export function agencyAt(agencies: Agency[], seat: string): Agency {
  return agencies.find((agency) => agency.seat === seat)!;
}

/** Which branch of a message speaks of this agency. The viewer's `own`, if given, is "you". */
export function kindOf(agency: Agency, own?: string | null): string {
  return agency.seat === own ? "you" : "player";
}
