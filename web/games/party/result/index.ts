export { PuzzleBoard } from "./PuzzleBoard.tsx";
export { Result } from "./Result.tsx";
export { Winners } from "./Winners.tsx";
