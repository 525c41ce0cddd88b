import type { PuzzleCard } from "../games/game.ts";
import { GAME_NAMES, gameClient } from "../games/registry.ts";
import { language as pageLanguage } from "../locales/language.ts";
import type { Day, GameName } from "../protocol.ts";
import { navigate } from "../shell/router.ts";
import { stored } from "../ui/stored.ts";
import { t } from "./messages.ts";

export const puzzleGames = (): GameName[] => GAME_NAMES.filter((game) => gameClient(game).puzzle);

export const puzzleOf = (game: GameName): PuzzleCard => gameClient(game).puzzle!;

/** The language that this device has chosen for its puzzles, if it has chosen. */
export const chosenLanguage = stored<string | undefined>("puzzleLanguage", undefined);

export const usualLanguage = () => chosenLanguage.value ?? pageLanguage;

/** One day's puzzle of one game. Without a date it is today's, whichever that turns out to be. */
export interface PuzzleName {
  game: GameName;
  language: string;
  date?: string;
}

/** It names no person, room or record, so it is safe to pass on. A path with no language is English. */
export function puzzlePath({ game, language, date }: PuzzleName): string {
  return ["daily", game, date, language !== "en" && language].filter(Boolean).join("/");
}

export function tryAt(days: Day[] | undefined, { game, language, date }: PuzzleName): Day | undefined {
  return days?.find((day) => day.game === game && day.language === language && day.date === date);
}

/** "Found in 4", "Not solved" or "Under way". */
export function outcomeOf({ game, finished, solved, score }: Day): string {
  return solved ? puzzleOf(game).solvedIn(score!) : t("outcome.unsolved", { finished });
}

let tapped: string | undefined;

/** Opens a puzzle and begins it. Merely following a link to one does not. */
export function playPuzzle(puzzle: PuzzleName): void {
  navigate(tapped = puzzlePath(puzzle));
}

/** Whether `playPuzzle` led here. It is true only once. */
export function takeTap(puzzle: PuzzleName): boolean {
  const led = tapped === puzzlePath(puzzle);
  tapped = undefined;
  return led;
}
