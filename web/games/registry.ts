/** Every game, and the shell's way to it. A new game takes a folder beside this file, and a line in `GAMES`. */

import { lazy } from "../loading/lazy.tsx";
import { Part } from "../loading/part.ts";
import type { GameName } from "../protocol.ts";
import type { Recap } from "../review/recap.ts";
import { theCase } from "./case/index.ts";
import type { CardText, Game, GameClient } from "./game.ts";
import { party } from "./party/index.ts";
import { wordde } from "./wordde/index.ts";

const GAMES: { [Name in GameName]: Game<Name> } = { party, wordde, case: theCase };

export const GAME_NAMES = Object.keys(GAMES) as GameName[];

function register(name: GameName) {
  // A game is handed only its own views, options and reports, which the types cannot follow.
  const game = GAMES[name] as unknown as Game;
  const play = new Part(`games/${name}/play`, game.play);
  const screens: Required<GameClient> = {
    Rules: lazy(play, ({ client }) => client.Rules),
    Options: lazy(play, ({ client }) => client.Options),
    Play: lazy(play, ({ client }) => client.Play),
    Result: lazy(play, ({ client }) => client.Result),
    PuzzleBoard: lazy(play, ({ client }) => client.PuzzleBoard!),
    Stage: lazy(play, ({ client }) => client.Stage),
    WhileAway: lazy(play, ({ client }) => client.WhileAway!, () => null),
    Between: lazy(play, ({ client }) => client.Between!),
  };
  return { game, screens, play, review: new Part(`games/${name}/review`, game.review) };
}

const registered = new Map(GAME_NAMES.map((name) => [name, register(name)]));

/** A game's card, and its screens. Those fetch the game when first drawn, and show how that is going. */
export function gameClient(name: GameName): CardText & Required<GameClient> & Omit<Game, "text" | "play" | "review"> {
  const { game, screens } = registered.get(name)!;
  return { ...game, ...game.text(), ...screens };
}

/** Fetches a game before its screens are needed. A failure is left for them to report. */
export function preloadGame(name: GameName): void {
  registered.get(name)!.play.load().catch(() => {});
}

/** A replay is drawn with the game's own pieces, so `play/` is loaded first. */
export async function loadRecap(name: GameName): Promise<Recap> {
  const { play, review } = registered.get(name)!;
  await play.load();
  return (await review.load()).recap;
}
