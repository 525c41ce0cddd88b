import type { WordDeReport, WordDeView } from "../../../protocol.ts";
import { Name } from "../../../ui/Name.tsx";
import { eventsOf, nameAt, type Recap, resultOf } from "../../../review/recap.ts";
import { caption } from "./captions.ts";
import { Review } from "./Review.tsx";
import { Scene } from "./Scene.tsx";

export const recap: Recap<WordDeView, WordDeReport> = {
  sides(record) {
    const [{ rogues }] = eventsOf(record, "dealt");
    return record.players.map((player) => {
      const named = eventsOf(record, "answered").filter(({ by }) => by === player.seat).at(-1)!.rogues;
      const caught = [...named].filter((letter) => rogues.includes(letter)).length;
      return {
        name: nameAt(record, player.seat),
        badge: <Name of={player} />,
        players: [player],
        team: false,
        ...resultOf(record, [player]),
        // Counted, not placed: places would hint at the letters.
        trail: "🎯".repeat(caught) + "💨".repeat(rogues.length - caught),
      };
    });
  },
  lowestWins: () => false,
  terms(record) {
    const [{ options }] = eventsOf(record, "dealt");
    return ["The highest total wins.", ...options.assist === "off" ? [] : [`Assist: ${options.assist}`]];
  },
  chapter: ({ round }) => round ? `Round ${round}` : "Opening",
  caption,
  Scene,
  Review,
  method: [
    [
      "Odds on a rogue",
      "We count every deal that fits a player’s own hand, the spares revealed and all the counts so far. The odds " +
      "are the share of those deals in which that letter is a rogue. This is what perfect reasoning would give, " +
      "and far more than anyone does in their head.",
    ],
    ["Could have been sure", "The first turn after which every deal that fitted had the same three rogues."],
    [
      "Likeliest letters",
      "Those with the best odds when the answer was given. They score most on average, though a lucky hunch can " +
      "beat them on the night.",
    ],
    [
      "What a clue taught",
      "The share of a player’s possible deals that a count ruled out: 50% halves them. Everyone hears the count, so " +
      "a question helps the rivals too. Only the player asked learns nothing.",
    ],
    [
      "Sharper and quieter",
      "Over all the counts that it might get, a question rules out a typical share. We show a familiar word that " +
      "does clearly better or, for an opening, an everyday one that would have given clearly less away.",
    ],
  ],
};
