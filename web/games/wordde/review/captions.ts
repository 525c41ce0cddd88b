import type { WordDeView } from "../../../protocol.ts";
import { actorAt } from "../../../review/credit.ts";
import { type Step, winning } from "../../../review/recap.ts";
import { about, agenciesIn, agencyIn } from "./agencies.ts";
import { t } from "./messages.ts";

export function caption({ record, seat, index, event, play }: Step<WordDeView>): string | null {
  const { result, round } = play;

  function actorFor(mover: string): string {
    const [actor, team] = [actorAt(record, index), agencyIn(record, mover)];
    return team.team ? t("caption.member", { actor, team }) : actor;
  }

  switch (event.type) {
    case "dealt":
      return seat === null
        ? t("caption.dealt", { rogues: [...result!.rogues] })
        : t("caption.own_hand", { ...about(record, seat), hand: [...play.hand!] });
    case "clue_given": {
      const { by, target, word, count } = play.clues.at(-1)!;
      const clue = { word, count, ...about(record, target) };
      return by === target
        ? t("caption.opened", { ...clue, actor: actorAt(record, index) })
        : t("caption.asked", { ...clue, actor: actorFor(by) });
    }
    case "round_began":
      return event.revealed ? t("caption.spare", { round, letter: event.revealed }) : t("caption.round", { round });
    case "answers_called":
      return t("caption.answers", { points: play.stakes!.rogue, last: play.stakes!.agent !== null });
    case "answered": {
      const actor = actorFor(event.by);
      const agency = agencyIn(record, event.by).seat;
      const answer = (result ?? play).answers.find((each) => each.by === agency && each.round === round);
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
      const winners = agenciesIn(record).filter(({ members }) =>
        members.some(({ seat }) => record.winners.includes(seat))
      );
      return t("caption.scored", { rogues: [...result!.rogues], winning: winning(winners, true) });
    }
    default:
      return null;
  }
}
