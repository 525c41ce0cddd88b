import { agencyAt } from "../../../dossier/board/agency.ts";
import type { CaseReport, CaseView, GameRecord } from "../../../protocol.ts";
import { eventsOf, nameAt, type Recap, resultOf, type Step, type WordedMoment } from "../../../review/recap.ts";
import { Name } from "../../../ui/Name.tsx";
import { nameOf } from "../play/course.ts";
import { rivalsOf } from "../play/table.ts";
import { dealOf } from "./deal.ts";
import { t } from "./messages.ts";
import { Review } from "./Review.tsx";
import { Scene } from "./Scene.tsx";

const FIGURES = ["suspects", "par"] as const;

function caption({ record, event, play }: Step<CaseView>): string | null {
  const who = nameAt(record, play.seat);
  switch (event.type) {
    case "dealt":
      return t("caption.dealt", { count: play.given });
    case "asked": {
      const { target, word, count } = play.clues.at(-1)!;
      return t("caption.asked", { who: agencyAt(rivalsOf(play.rivals), target), word, count });
    }
    case "accused":
      return t("caption.accused", { who, letters: [...event.rogues], right: event.right });
    case "gave_up":
      return t("caption.gave_up", { who });
    case "closed":
      return t("caption.closed", { letters: [...play.result!.rogues] });
    default:
      return null;
  }
}

function moment(moment: CaseReport["moments"][number]): WordedMoment | undefined {
  switch (moment.kind) {
    case "sharpest_question": {
      // The true deal always remains, so it is never all of them.
      const percent = Math.min(99, Math.round(100 * moment.ruled_out));
      return { title: t("moment.sharpest.title"), text: t("moment.sharpest", { word: moment.word, percent }) };
    }
    case "settled": {
      const { word, questions } = moment;
      return { title: t("moment.settled.title"), text: t("moment.settled", { word, questions }) };
    }
    case "ended": {
      const { solved, used, hints, par } = moment;
      const text = t("moment.ended", { asked: par !== null, used, hints });
      return { title: t("moment.ended.title", { solved }), text };
    }
  }
}

/** A training case allows no questions, so its hints are what there is to count. */
function scoreOf(record: GameRecord): number {
  const [{ used, hints }] = eventsOf(record, "closed");
  return dealOf(record).limit ? used : hints;
}

export const recap: Recap<CaseView, CaseReport> = {
  sides(record) {
    const [player] = record.players;
    const trail = eventsOf(record, "accused").map(({ right }) => right ? "🎯" : "💨").join("");
    return [{
      name: nameAt(record, player.seat),
      badge: <Name of={player} />,
      players: [player],
      team: false,
      ...resultOf(record, [player]),
      score: scoreOf(record),
      scoreText: t(dealOf(record).limit ? "score.questions" : "score.hints", { score: scoreOf(record) }),
      trail: `🔎${trail}`,
    }];
  },
  lowestWins: () => true,
  headline: (record) => t("headline", { solved: record.winners.length > 0, who: record.players[0] }),
  terms(record) {
    const { par, options } = dealOf(record);
    return [par === null ? t("terms.training") : t("terms.par", { par }), nameOf(options)];
  },
  chapter: ({ used }) => t("chapter", { used }),
  caption,
  moment,
  Scene,
  Review,
  method: () => FIGURES.map((figure) => [t(`method.${figure}.name`), t(`method.${figure}`)]),
};
