import type { WordDeView } from "../../../protocol.ts";
import { listed, plural } from "../../../ui/text.ts";
import { actorAt } from "../../../review/credit.ts";
import { nameAt, type Step, winning } from "../../../review/recap.ts";

const letters = (run: string) => listed([...run]);

export function caption({ record, seat, index, event, play }: Step<WordDeView>): string | null {
  const name = (seat: string) => nameAt(record, seat);
  const actor = () => actorAt(record, index);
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
        ? `${actor()} opens with ${word}, and holds ${held}.`
        : `${actor()} asks about ${word}, and ${name(target)} holds ${held}.`;
    }
    case "round_began":
      return `Round ${play.round} begins.${event.revealed ? ` ${event.revealed} turns out to be a spare.` : ""}`;
    case "answers_called":
      return `Time to name the rogues, for ${plural(play.stakes!.rogue, "point")} a letter${
        play.stakes!.agent ? ", and everyone’s agents too" : ""
      }.`;
    case "answered": {
      const answer = (result ?? play).answers.find(({ by, round }) => by === event.by && round === play.round);
      if (!answer) return `${actor()} seals an answer.`;
      const right = result && [...answer.rogues].filter((letter) => result.rogues.includes(letter)).length;
      return `${actor()} names ${letters(answer.rogues)}${result ? `: ${right || "none"} right` : ""}.`;
    }
    case "scored": {
      const winners = record.winners.map((seat) => ({ name: name(seat), team: false }));
      return `The rogues were ${letters(result!.rogues)}. ${winning(winners, " the game")}!`;
    }
    default:
      return null;
  }
}
