import { lazy } from "../../../loading/lazy.tsx";
import { Part } from "../../../loading/part.ts";

const crowd = new Part("games/party/crowd", () => import("../crowd/index.ts"));

export const Field = lazy(crowd, (part) => part.Field);
export const Leaderboard = lazy(crowd, (part) => part.Leaderboard);
export const RoundSummary = lazy(crowd, (part) => part.RoundSummary);
export const WallOfBoards = lazy(crowd, (part) => part.WallOfBoards);
