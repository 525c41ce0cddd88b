import type { PuzzleCard } from "../games/game.ts";
import { GAME_NAMES, gameClient } from "../games/registry.ts";
import type { Day, GameName } from "../protocol.ts";
import { navigate } from "../shell/router.ts";
import { t } from "./messages.ts";

export const puzzleGames = (): GameName[] => GAME_NAMES.filter((game) => gameClient(game).puzzle);

export const puzzleOf = (game: GameName): PuzzleCard => gameClient(game).puzzle!;

/** It names no person, room or record, so it is safe to pass on. */
export const puzzlePath = (game: GameName, date?: string) => `daily/${game}${date ? `/${date}` : ""}`;

export function tryAt(days: Day[] | undefined, game: GameName, date: string): Day | undefined {
  return days?.find((day) => day.game === game && day.date === date);
}

/** "Found in 4", "Not solved" or "Under way". */
export function outcomeOf({ game, finished, solved, score }: Day): string {
  return solved ? puzzleOf(game).solvedIn(score!) : t("outcome.unsolved", { finished });
}

let tapped: string | undefined;

/** Opens a puzzle and begins it. Merely following a link to one does not. */
export function playPuzzle(game: GameName, date?: string): void {
  navigate(tapped = puzzlePath(game, date));
}

/** Whether `playPuzzle` led here. It is true only once. */
export function takeTap(game: GameName, date?: string): boolean {
  const led = tapped === puzzlePath(game, date);
  tapped = undefined;
  return led;
}
