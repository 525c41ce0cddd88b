import type { PartyView, RoomView, SideView } from "../../../protocol.ts";
import { hueOf, type Person, personAt, teamName } from "../../../ui/Name.tsx";
import type { Lineup as AnyLineup } from "../../../ui/ShortName.tsx";
import type { ScreenProps } from "../../game.ts";

const MOST_WHITEBOARDS = 4;

/** A room's `PlayerView`, or a finished game's `RecordedPlayer`. */
type Member = Person & {
  team?: number | null;
  online?: boolean;
  stand_in?: boolean;
  left?: boolean | "left" | "removed" | null;
  removed?: boolean;
  helped_by_bot?: boolean;
};

export type Lineup = AnyLineup<Member>;

/** One for each of `play.sides`. */
export function lineupsOf(play: PartyView, memberAt: (seat: string) => Member): Lineup[] {
  const sides = play.sides.map((side) => side.seats.map(memberAt));
  return sides.map((members, index) => {
    // A fixed Host is on no team.
    if (!play.options.teams || !play.sides[index].ranked) {
      return { name: members[0].name, hue: hueOf(members[0].seat), team: false, members };
    }
    const team = members[0].team ?? index;
    return { name: teamName(team), hue: `hue-${team}`, team: true, members };
  });
}

/** What every screen is drawn from. */
export interface GameProps extends ScreenProps<PartyView> {
  lineups: Lineup[];
  wordLength: number;
}

export function withLineups(props: ScreenProps<PartyView>): GameProps {
  const { view, play } = props;
  // Once the game is over, the room's players may change their teams and names for the next one.
  const memberAt = (seat: string) => view.line_up.find((each) => each.seat === seat) ?? personAt(view, seat);
  // A slow room holds every clock for good, so it shows none.
  const shown = play.timer && view.settings.pace === "slow" ? { ...play, timer: null } : play;
  return { ...props, play: shown, lineups: lineupsOf(play, memberAt), wordLength: view.language.word_length };
}

/** The sides that are not hosting this round. */
export function guessers(play: PartyView): number[] {
  return play.sides.map((_, index) => index).filter((index) => index !== play.host);
}

/** The sides that have a score: all but a fixed Host. */
export function contenders(play: PartyView): number[] {
  return [...play.sides.keys()].filter((index) => play.sides[index].ranked);
}

/** The sides that have found this round's word. */
export function finders(play: PartyView): number[] {
  return guessers(play).filter((index) => play.sides[index].solved);
}

/** Everyone guesses in every round, since the Host is the computer or always the same player. */
export function isRace(play: PartyView): boolean {
  return play.options.host !== "rotate";
}

/** There are too many guessers to give each a whiteboard of full size. */
export function isCrowd(play: PartyView): boolean {
  return guessers(play).length > MOST_WHITEBOARDS;
}

/** Whether the viewer is the Host. A watcher's side and the computer's are both null. */
export function isHosting(play: PartyView): boolean {
  return play.side !== null && play.side === play.host;
}

/** The viewer's side, if it guesses in this round. */
export function ownBoard(play: PartyView): SideView | null {
  return play.side === null || isHosting(play) ? null : play.sides[play.side];
}

export function isOwner({ you, owner }: RoomView): boolean {
  return you !== null && you === owner;
}

export function stillPlaying(side: SideView): boolean {
  return side.may_guess || awaitsReview(side);
}

export function awaitsReview(side: SideView): boolean {
  return side.rows.at(-1)?.state === "pending";
}

/** The first side whose wrong tiles the Host can still correct, or -1. */
export function wrongedSide(play: PartyView): number {
  return play.sides.findIndex((side) =>
    !side.solved && side.status !== "gave_up" && side.rows.some((row) => row.wrong)
  );
}

export function playedByBots({ members }: Lineup): boolean {
  return members.every((member) => member.bot || member.stand_in);
}

/** Whether the side is, or was, a person's. A bot's move for it is then told apart from theirs. */
export function hasPeople({ members }: Lineup): boolean {
  return members.some((member) => !member.bot || member.left);
}

/** How the side came to have none of its players, if it did. */
export function departure({ members }: Lineup): "left" | "removed" | null {
  if (!members.every((member) => member.left)) return null;
  return members.every((member) => member.removed || member.left === "removed") ? "removed" : "left";
}

/** Whether a bot is playing in the place of the side's people. */
export function hasStandIn(lineup: Lineup): boolean {
  return hasPeople(lineup) && playedByBots(lineup);
}

/** Whether this row of the side's board is the secret. */
export function foundAt({ solved, rows }: SideView, row: number): boolean {
  return solved && row === rows.length - 1;
}

/** In characters, for the styles to make room by. */
export function longestName(lineups: Lineup[], sides: number[]): number {
  return Math.max(0, ...sides.map((index) => [...lineups[index].name].length));
}
