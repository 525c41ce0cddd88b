import "../../../dossier/refusals.ts";
import { lazy } from "../../../loading/lazy.tsx";
import { Part } from "../../../loading/part.ts";
import type { CaseView } from "../../../protocol.ts";
import type { GameClient } from "../../game.ts";
import "../refusals.ts";
import { Between } from "./Between.tsx";
import { Options } from "./Options.tsx";
import { Play } from "./Play.tsx";
import { PuzzleBoard } from "./PuzzleBoard.tsx";
import { Result } from "./Result.tsx";
import { Stage } from "./Stage.tsx";

export const client: GameClient<CaseView> = {
  Between,
  Options,
  Play,
  Result,
  PuzzleBoard,
  Stage,
  Rules: lazy(new Part("games/case/rules", () => import("../rules/index.tsx")), (part) => part.Rules),
};
