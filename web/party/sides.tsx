import type { PartyView, RoomView } from "../protocol.ts";
import { Icon } from "../ui/Icon.tsx";
import { hueOf, Name, type Person, personAt, TEAM_NAMES } from "../ui/Name.tsx";

type Member = Person & { team?: number | null; online?: boolean; stand_in?: boolean };

/** Who plays a side: one person, or a team. */
export interface Lineup {
  name: string;
  /** The class that sets `--hue`. */
  hue: string;
  team: boolean;
  members: Member[];
}

/** One for each of `play.sides`. */
export function lineupsOf(play: PartyView, memberAt: (seat: string) => Member): Lineup[] {
  const sides = play.sides.map((side) => side.seats.map(memberAt));
  if (!play.options.teams) {
    return sides.map((members) => ({ name: members[0].name, hue: hueOf(members[0].seat), team: false, members }));
  }
  // Once the game is over, people may move to other teams. No two sides may then take the same name.
  const free = TEAM_NAMES.map((_, team) => team);
  return sides.map((members) => {
    const [team] = free.splice(Math.max(0, free.indexOf(members.find((each) => each.team != null)?.team ?? 0)), 1);
    return { name: TEAM_NAMES[team], hue: `hue-${team}`, team: true, members };
  });
}

export function lineupsIn(view: RoomView, play: PartyView): Lineup[] {
  return lineupsOf(play, (seat) => personAt(view, seat));
}

export function SideName({ of }: { of: Lineup }) {
  if (!of.team) return <Name of={of.members[0]} />;
  return (
    <span class="name">
      <span class={`avatar ${of.hue}`}>
        <Icon name="people" />
      </span>
      <bdi>{of.name}</bdi>
    </span>
  );
}
