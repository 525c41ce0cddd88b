import type { GameClient } from "../games.ts";
import type { WordDeView } from "../protocol.ts";

export const wordde: GameClient<WordDeView> = {
  title: "WordDe Challenge",
  blurb: "Three letters have gone rogue. Question your rivals with five-letter words to unmask them.",
  players: "3–5 players",
  duration: "30 min",
  Art: () => null,
  Rules: () => null,
  Options: () => null,
  Play: ({ play }) => <p>{play.phase}</p>,
  Result: ({ play }) => <p>{play.phase}</p>,
  Stage: ({ play }) => <p>{play.phase}</p>,
  winners: (play) => play.result?.winners ?? [],
  playNow: { bots: ["normal", "normal"], options: () => ({}) },
};
