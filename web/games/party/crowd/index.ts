/** What only a race of more than four guessers needs. */

export { Field } from "./Field.tsx";
export { Leaderboard } from "./Leaderboard.tsx";
export { RoundSummary } from "./Tally.tsx";
export { WallOfBoards } from "./WallOfBoards.tsx";
