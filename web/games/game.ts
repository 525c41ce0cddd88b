/** What the shell asks of a game. */

import type { ComponentChildren, ComponentType, VNode } from "preact";
import type { Room } from "../net/room.ts";
import type { GameName, LanguageView, Level, Missed, PlayView, Report, RoomView } from "../protocol.ts";
import type { Recap } from "../review/recap.ts";

export interface ScreenProps<Play extends PlayView> {
  room: Room;
  view: RoomView;
  /** `view.play`, as this game's. */
  play: Play;
}

export interface PuzzleBoardProps<Play extends PlayView> {
  /** The finished game, as a watcher sees it. */
  play: Play;
  language: LanguageView;
  label: string;
}

export interface OptionsProps<Play extends PlayView> {
  view: RoomView;
  options: Play["options"];
  /** The viewer is not the owner, and may only look. */
  disabled: boolean;
  /** The row that shows and opens the room’s word list, for the form to place. */
  roomList?: ComponentChildren;
  room?: Room;
  change(changes: Partial<Play["options"]>): Promise<void>;
}

export interface WhileAwayProps<Play extends PlayView> extends ScreenProps<Play> {
  missed: Missed;
  /** Return what this gives. Pass it nothing if the game's own screen already shows all the news. */
  show(news: ComponentChildren): VNode | null;
}

export type BetweenProps = Omit<ScreenProps<PlayView>, "play">;

/** A game's screens, from its `play/index.ts`. */
export interface GameClient<Play extends PlayView = PlayView> {
  /** The rules, with headings from `h2` down. Shown as a page and in a sheet, inside `.prose`. */
  Rules: ComponentType;
  /** The lobby's form. If a game has an option called `teams`, the lobby lets people choose theirs while it is on. */
  Options: ComponentType<OptionsProps<Play>>;
  /** A game in progress, for a player or a watcher. It has the whole stage, and is mounted afresh for each game. */
  Play: ComponentType<ScreenProps<Play>>;
  /** The final result, at its natural height. The shell adds what to do next, and the winner's confetti. */
  Result: ComponentType<ScreenProps<Play>>;
  /** For a game with a `puzzle`: one try at it, with its letters, small enough to stand beside friends'. */
  PuzzleBoard?: ComponentType<PuzzleBoardProps<Play>>;
  /** The TV's picture of a game, in progress or finished, from a watcher's view. Size it in `rem` or `cq` units. */
  Stage: ComponentType<ScreenProps<Play>>;
  /** For a game that counts its news: what a player has missed in a slow room. */
  WhileAway?: ComponentType<WhileAwayProps<Play>>;
  /** A `solo` game has this in place of the lobby: the last result, if there is one, and the way to the next game. */
  Between?: ComponentType<BetweenProps>;
}

export interface CardText {
  title: string;
  /** A sentence or two. */
  blurb: string;
  /** Such as "2–32 players". */
  players: string;
  /** Such as "15 min". */
  duration: string;
}

/** A game's daily puzzle. */
export interface PuzzleCard {
  title(): string;
  /** A sentence. */
  blurb(): string;
  /** Such as "Found in 4". */
  solvedIn(score: number): string;
  /** `Day.grid` as emoji, for a chat. */
  picture(grid: string): string;
}

type PlayOf<Name> = Extract<PlayView, { game: Name }>;

/** A game's `index.ts`. Every page holds this much, so it imports only from the game's `card/`. */
export interface Game<Name extends GameName = GameName> {
  text(): CardText;
  /** The card's picture: decoration that fills a box of about 2:1. */
  Art: ComponentType;
  /** How long `Result` and `Stage` take to name the winner. Nothing of the shell's gives it away sooner. */
  suspenseMs?: number;
  /** One tap against bots: whom to add, and then the options, given the seats that those bots got. */
  playNow: { bots: Level[]; options(bots: string[]): Partial<PlayOf<Name>["options"]> };
  puzzle?: PuzzleCard;
  /** The options that turn it into a race, which the lobby offers when there are too many to play without teams. */
  race?: Partial<PlayOf<Name>["options"]>;
  /** A game for one has a small card, and a room without company's controls. `upNext` names what Play now starts. */
  solo?: { upNext(): string };
  play(): Promise<{ client: GameClient<PlayOf<Name>> }>;
  review(): Promise<{ recap: Recap<PlayOf<Name>, Extract<Report, { game: Name }>> }>;
}
