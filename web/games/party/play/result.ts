import { lazy } from "../../../loading/lazy.tsx";
import { Part } from "../../../loading/part.ts";

const result = new Part("games/party/result", () => import("../result/index.ts"));

export const PuzzleBoard = lazy(result, (part) => part.PuzzleBoard);
export const Result = lazy(result, (part) => part.Result);
export const Winners = lazy(result, (part) => part.Winners);

/** So that the reveal does not wait for it. A failure is left for the screens to report. */
export function preloadResult(): void {
  result.load().catch(() => {});
}
