import type { WordDeView } from "../../../protocol.ts";
import type { GameClient } from "../../game.ts";
import "../refusals.ts";
import { Rules } from "../rules/Rules.tsx";
import { Options } from "./Options.tsx";
import { Play } from "./Play.tsx";
import { Result } from "./Result.tsx";
import { Stage } from "./Stage.tsx";

export const client: GameClient<WordDeView> = { Rules, Options, Play, Result, Stage };
