import type { ScreenProps } from "../games.ts";
import type { PartyView, SideView } from "../protocol.ts";
import { Icon } from "../ui/Icon.tsx";
import { Avatar, hueOf, type Person, personAt, TEAM_NAMES } from "../ui/Name.tsx";
import { CutName } from "./CutName.tsx";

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

/** What every screen is drawn from. */
export interface Table extends ScreenProps<PartyView> {
  lineups: Lineup[];
}

export function tableOf(props: ScreenProps<PartyView>): Table {
  return { ...props, lineups: lineupsOf(props.play, (seat) => personAt(props.view, seat)) };
}

/** The sides that are not hosting this round. */
export function guessers(play: PartyView): number[] {
  return play.sides.map((_, index) => index).filter((index) => index !== play.host);
}

export function awaitsReview(side: SideView): boolean {
  return side.rows.at(-1)?.state === "pending";
}

export function playedByBots({ members }: Lineup): boolean {
  return members.every((member) => member.bot || member.stand_in);
}

/** "Ana is", but "Owls are". */
export function agree(lineups: Lineup[], one: string, many: string): string {
  return lineups.length === 1 && !lineups[0].team ? one : many;
}

/** Given the sides that it stands `among`, a name that has to be cut stays different from theirs. */
export function SideName({ of, among = [] }: { of: Lineup; among?: Lineup[] }) {
  return (
    <span class="name">
      {of.team
        ? (
          <span class={`avatar ${of.hue}`}>
            <Icon name="people" />
          </span>
        )
        : <Avatar of={of.members[0]} />}
      <CutName name={of.name} among={among.map(({ name }) => name)} />
    </span>
  );
}
