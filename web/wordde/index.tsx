import type { GameClient } from "../games.ts";
import type { WordDeView } from "../protocol.ts";
import { Art } from "./Art.tsx";
import { Options } from "./Options.tsx";
import { Play } from "./Play.tsx";
import { Result } from "./Result.tsx";
import { Rules } from "./Rules.tsx";
import { Stage } from "./Stage.tsx";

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
