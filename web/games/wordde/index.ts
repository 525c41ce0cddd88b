import type { GameClient } from "../registry.ts";
import type { WordDeView } from "../../protocol.ts";
import "./refusals.ts";
import { Art } from "./play/Art.tsx";
import { Options } from "./play/Options.tsx";
import { Play } from "./play/Play.tsx";
import { Result } from "./play/Result.tsx";
import { Rules } from "./rules/Rules.tsx";
import { Stage } from "./play/Stage.tsx";

export const wordde: GameClient<WordDeView> = {
  title: "WordDe Challenge",
  blurb: "Three letters have gone rogue. Question your rivals with five-letter words to unmask them.",
  players: "3–5 players",
  duration: "30 min",
  Art,
  Rules,
  Options,
  Play,
  Result,
  Stage,
  suspenseMs: 2900,
  // Facts are on because they come with their reasons, which is how a newcomer learns to deduce.
  playNow: { bots: ["easy", "easy"], options: () => ({ assist: "facts" }) },
};
