import type { GameName, PlayView, Report } from "../protocol.ts";
import { party } from "../games/party/review/index.tsx";
import type { Recap } from "./recap.ts";
import { wordde } from "../games/wordde/review/index.tsx";

type Recaps = { [Name in GameName]: Recap<Extract<PlayView, { game: Name }>, Extract<Report, { game: Name }>> };

const RECAPS: Recaps = { party, wordde };

/** The page hands a game only its own views and report, which the types cannot follow. */
export function recapOf(game: GameName): Recap {
  return RECAPS[game] as unknown as Recap;
}
