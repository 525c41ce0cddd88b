import type { PartyView } from "../../../protocol.ts";
import type { GameClient } from "../../game.ts";
import "../refusals.ts";
import { Options } from "./Options.tsx";
import { Play, Stage } from "./Play.tsx";
import { Result } from "./Result.tsx";
import { Rules } from "./Rules.tsx";

export const client: GameClient<PartyView> = { Rules, Options, Play, Result, Stage };
