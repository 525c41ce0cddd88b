import { lazy } from "../../../loading/lazy.tsx";
import { Part } from "../../../loading/part.ts";
import type { WordDeView } from "../../../protocol.ts";
import type { GameClient } from "../../game.ts";
import "../../../dossier/refusals.ts";
import { Options } from "./Options.tsx";
import { Play } from "./Play.tsx";
import { resultPart } from "./result-part.ts";

export const client: GameClient<WordDeView> = {
  Options,
  Play,
  Result: lazy(resultPart, (part) => part.Result),
  Rules: lazy(new Part("games/wordde/rules", () => import("../rules/index.tsx")), (part) => part.Rules),
  WhileAway: lazy(
    new Part("games/wordde/missed", () => import("../missed/index.tsx")),
    (part) => part.WhileAway,
    () => null,
  ),
  Stage: lazy(new Part("games/wordde/tv", () => import("../tv/index.tsx")), (part) => part.Stage),
};
