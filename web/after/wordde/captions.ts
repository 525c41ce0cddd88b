import type { WordDeView } from "../../protocol.ts";
import { listed, plural } from "../../ui/text.ts";
import { nameAt, type Step } from "../recap.ts";

const letters = (run: string) => listed([...run]);

export function caption({ record, seat, event, play }: Step<WordDeView>): string | null {
  const name = (seat: string) => nameAt(record, seat);
  const { result } = play;

  switch (event.type) {
    case "dealt":
      return seat === null
        ? `The letters are dealt, and ${letters(result!.rogues)} go rogue.`
        : `${name(seat)} is dealt ${letters(play.hand!)}. Three letters have gone rogue.`;
    case "clue_given": {
      const { by, target, word, count } = play.clues.at(-1)!;
      const held = `${count || "none"} of its letters`;
      return by === target
        ? `${name(by)} opens with ${word}, and holds ${held}.`
        : `${name(by)} asks about ${word}, and ${name(target)} holds ${held}.`;
    }
    case "round_began":
      return `Round ${play.round} begins.${event.revealed ? ` ${event.revealed} turns out to be a spare.` : ""}`;
    case "answers_called":
      return `Time to name the rogues, for ${plural(play.stakes!.rogue, "point")} a letter${
        play.stakes!.agent ? ", and everyone’s agents too" : ""
      }.`;
    case "answered": {
      const answer = (result ?? play).answers.find(({ by, round }) => by === event.by && round === play.round);
      if (!answer) return `${name(event.by)} seals an answer.`;
      const right = result && [...answer.rogues].filter((letter) => result.rogues.includes(letter)).length;
      return `${name(event.by)} names ${letters(answer.rogues)}${result ? `: ${right || "none"} right` : ""}.`;
    }
    case "scored": {
      const { rogues, winners } = result!;
      const won = winners.length > 1 ? "share the win" : "wins the game";
      return `The rogues were ${letters(rogues)}. ${listed(winners.map(name))} ${won}!`;
    }
    default:
      return null;
  }
}
