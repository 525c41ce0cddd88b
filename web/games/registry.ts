/** What the shell asks of a game. A new game takes a folder beside this file, and a line here and in main.css. */

import type { ComponentType } from "preact";
import type { Room } from "../net/room.ts";
import { party } from "./party/index.tsx";
import type { GameName, Level, PlayView, RoomView } from "../protocol.ts";
import { wordde } from "./wordde/index.tsx";

export interface ScreenProps<Play extends PlayView> {
  room: Room;
  view: RoomView;
  /** `view.play`, as this game's. */
  play: Play;
}

export interface OptionsProps<Play extends PlayView> {
  view: RoomView;
  options: Play["options"];
  /** The viewer is not the owner, and may only look. */
  disabled: boolean;
  change(changes: Partial<Play["options"]>): Promise<void>;
}

export interface GameClient<Play extends PlayView = PlayView> {
  title: string;
  /** A sentence or two for the home page's card. */
  blurb: string;
  /** Such as "2–32 players". */
  players: string;
  /** Such as "15 min". */
  duration: string;
  /** The card's picture: decoration that fills a box of about 2:1. */
  Art: ComponentType;
  /** The rules, with headings from `h2` down. Shown as a page and in a sheet, inside `.prose`. */
  Rules: ComponentType;
  /** The lobby's form. If a game has an option called `teams`, the lobby lets people choose theirs while it is on. */
  Options: ComponentType<OptionsProps<Play>>;
  /** A game in progress, for a player or a watcher. It has the whole stage, and is mounted afresh for each game. */
  Play: ComponentType<ScreenProps<Play>>;
  /** The final result, at its natural height. The shell adds what to do next, and the winner's confetti. */
  Result: ComponentType<ScreenProps<Play>>;
  /** The TV's picture of a game, in progress or finished, from a watcher's view. Size it in `rem` or `cq` units. */
  Stage: ComponentType<ScreenProps<Play>>;
  /** How long `Result` and `Stage` take to name the winner. Nothing of the shell's gives it away sooner. */
  suspenseMs?: number;
  /** One tap against bots: whom to add, and then the options, given the seats that those bots got. */
  playNow: { bots: Level[]; options(bots: string[]): Partial<Play["options"]> };
}

const CLIENTS: { [Name in GameName]: GameClient<Extract<PlayView, { game: Name }>> } = { party, wordde };

export const GAME_NAMES = Object.keys(CLIENTS) as GameName[];

/** The shell hands a game only its own views and options, which the types cannot follow. */
export function gameClient(name: GameName): GameClient {
  return CLIENTS[name] as unknown as GameClient;
}
