import { lazy } from "../../../loading/lazy.tsx";
import { Part } from "../../../loading/part.ts";
import type { PartyView } from "../../../protocol.ts";
import type { GameClient } from "../../game.ts";
import "../refusals.ts";
import { Play } from "./Play.tsx";
import { PuzzleBoard, Result } from "./result.ts";

export const client: GameClient<PartyView> = {
  Play,
  Result,
  PuzzleBoard,
  Rules: lazy(new Part("games/party/rules", () => import("../rules/index.tsx")), (part) => part.Rules),
  Options: lazy(new Part("games/party/options", () => import("../options/index.tsx")), (part) => part.Options),
  WhileAway: lazy(
    new Part("games/party/missed", () => import("../missed/index.tsx")),
    (part) => part.WhileAway,
    () => null,
  ),
  Stage: lazy(new Part("games/party/tv", () => import("../tv/index.tsx")), (part) => part.Stage),
};
