import type { WordDeView } from "../../../protocol.ts";
import { actorAt } from "../../../review/credit.ts";
import { type Step, winning } from "../../../review/recap.ts";
import { about, agenciesIn } from "./agencies.ts";
import { t } from "./messages.ts";

export function caption({ record, seat, index, event, play }: Step<WordDeView>): string | null {
  const { result, round } = play;

  switch (event.type) {
    case "dealt":
      return seat === null
        ? t("caption.dealt", { rogues: [...result!.rogues] })
        : t("caption.own_hand", { ...about(record, seat), hand: [...play.hand!] });
    case "clue_given": {
      const { by, target, word, count } = play.clues.at(-1)!;
      const clue = { actor: actorAt(record, index), word, count };
      return by === target ? t("caption.opened", clue) : t("caption.asked", { ...clue, ...about(record, target) });
    }
    case "round_began":
      return event.revealed ? t("caption.spare", { round, letter: event.revealed }) : t("caption.round", { round });
    case "answers_called":
      return t("caption.answers", { points: play.stakes!.rogue, last: play.stakes!.agent !== null });
    case "answered": {
      const actor = actorAt(record, index);
      const answer = (result ?? play).answers.find((each) => each.by === event.by && each.round === round);
      if (!answer) return t("caption.sealed", { actor });
      const letters = [...answer.rogues];
      if (!result) return t("caption.named", { actor, letters });
      return t("caption.graded", {
        actor,
        letters,
        right: letters.filter((each) => result.rogues.includes(each)).length,
      });
    }
    case "scored": {
      const winners = agenciesIn(record).filter(({ seat }) => record.winners.includes(seat));
      return t("caption.scored", { rogues: [...result!.rogues], winning: winning(winners, true) });
    }
    default:
      return null;
  }
}
