import type { PartyReport, PartyView } from "../../../protocol.ts";
import type { Recap } from "../../../review/recap.ts";
import { caption } from "./captions.ts";
import { Review } from "./Review.tsx";
import { Scene } from "./Scene.tsx";
import { drawOf, sidesOf } from "./sides.tsx";

export const recap: Recap<PartyView, PartyReport> = {
  sides: sidesOf,
  lowestWins: (record) => !drawOf(record).options.fast,
  terms(record) {
    const { fast, timer, review, secrets } = drawOf(record).options;
    return [
      fast ? "Fast mode: the highest total wins." : "The lowest total wins.",
      timer && `${timer} s a guess`,
      review === "host" && "Host review",
      secrets === "everyday" && "Everyday words",
    ].filter((term) => typeof term === "string");
  },
  chapter: ({ round }) => `Round ${round}`,
  caption,
  Scene,
  Review,
  method: [
    [
      "Words left",
      "How many of the words that the Host could have picked fit all of a board’s true tiles so far. Rare words " +
      "count too, so there may be more than you can think of.",
    ],
    [
      "Best bet",
      "The guess that should finish in the fewest rows, found without knowing the secret and expecting everyday words " +
      "more than rare ones. Against this particular secret, yours may still have done better.",
    ],
    [
      "Skill",
      "100 for a guess as good as the best, 0 for one that could teach nothing, and in between by the rows that it " +
      "should take to finish. It never depends on what the secret was.",
    ],
    [
      "Luck",
      "We try the same guess on every secret that still fitted. Luck is the chance, out of 100, that it would have " +
      "left more words to find than it did, with ties counting half. Hosts mostly pick everyday words, so one of " +
      "those counts up to 200 times as much as a rare one. Finding the secret leaves none, so its luck is 100 less " +
      "half the chance that you had: 75 for one of two equally likely words, and 50 if the other was so rare that " +
      "yours was all but certain. With one word left there is no luck to have.",
    ],
    [
      "How hard a word was",
      "The normal bot plays the word many times. Its average rows, with a miss counting 7, make the word gentle, " +
      "fair, tough or fiendish.",
    ],
  ],
};
