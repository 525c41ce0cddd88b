import type { GameClient } from "../games.ts";
import type { PartyView } from "../protocol.ts";

export const party: GameClient<PartyView> = {
  title: "Word Party",
  blurb: "One of you picks a secret word, and the rest race to find it in six guesses.",
  players: "2–32 players",
  duration: "15 min",
  Art: () => null,
  Rules: () => null,
  Options: () => null,
  Play: ({ play }) => <p>{play.phase}</p>,
  Result: ({ play }) => <p>{play.phase}</p>,
  Stage: ({ play }) => <p>{play.phase}</p>,
  winners: (play) => (play.winners ?? []).flatMap((side) => play.sides[side].seats),
  playNow: { bots: ["normal", "normal"], options: ([bot]) => ({ first_host: bot }) },
};
