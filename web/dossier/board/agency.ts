import type { WordDeTeam } from "../../protocol.ts";
import { hueOf, type Person, teamName } from "../../ui/Name.tsx";
import type { Lineup } from "../../ui/ShortName.tsx";

/** Whoever holds a hand: one player, or a team. */
export interface Agency<Member extends Person = Person> extends Lineup<Member> {
  /** Its key in clues, marks and facts, which is its first member's seat. */
  seat: string;
}

export function agenciesOf<Member extends Person>(
  seats: string[],
  teams: Record<string, WordDeTeam> | undefined,
  playerAt: (seat: string) => Member,
): Agency<Member>[] {
  return seats.map((seat) => {
    const team = teams?.[seat];
    if (!team) return { seat, name: playerAt(seat).name, hue: hueOf(seat), team: false, members: [playerAt(seat)] };
    const { number, members } = team;
    return { seat, name: teamName(number), hue: `hue-${number}`, team: true, members: members.map(playerAt) };
  });
}

/** The agency that this seat plays for. */
export function agencyAt<Member extends Person>(agencies: Agency<Member>[], seat: string): Agency<Member> {
  return agencies.find((agency) => agency.seat === seat || agency.members.some((member) => member.seat === seat))!;
}

/** The person who made a clue or an answer. */
export function madeBy(agencies: Agency[], { by, player }: { by: string; player?: string | null }): Person {
  return agencyAt(agencies, by).members.find(({ seat }) => seat === (player ?? by))!;
}

/** Which branch of a message speaks of this agency. The viewer's `own`, if given, is "you". */
export function kindOf(agency: Agency, own?: string | null): string {
  return agency.seat === own ? "you" : agency.team ? "team" : "player";
}
