import type { GameClient } from "../registry.ts";
import type { PartyView } from "../../protocol.ts";
import { Art } from "./play/Art.tsx";
import { Options } from "./play/Options.tsx";
import { Play, Stage } from "./play/Play.tsx";
import { Result } from "./play/Result.tsx";
import { Rules } from "./play/Rules.tsx";

export const party: GameClient<PartyView> = {
  title: "Word Party",
  blurb: "One of you picks a secret word, and the rest race to find it in six guesses.",
  players: "2–32 players",
  duration: "15 min",
  Art,
  Rules,
  Options,
  Play,
  Result,
  Stage,
  playNow: { bots: ["normal"], options: ([bot]) => ({ first_host: bot }) },
};
