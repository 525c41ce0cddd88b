import type { WordDeView } from "../../../protocol.ts";

export const ROUNDS = [1, 2, 3, 4, 5, 6];
export const ANSWER_ROUNDS = [4, 5, 6];

/** The spare that was revealed as this round began. */
export function newSpare(play: WordDeView): string | undefined {
  return play.reveals[play.round - 2];
}
