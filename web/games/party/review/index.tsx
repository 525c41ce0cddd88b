import type { GameRecord, PartyReport, PartyView } from "../../../protocol.ts";
import { eventsOf, type Recap } from "../../../review/recap.ts";
import { caption } from "./captions.ts";
import { grid } from "./grid.ts";
import { t } from "./messages.ts";
import { moment } from "./moments.ts";
import { Review } from "./Review.tsx";
import { Scene } from "./Scene.tsx";
import { contendersOf, drawOf, sidesOf, wordsFound } from "./sides.tsx";

const FIGURES = ["left", "best", "skill", "luck", "hardness", "hard"] as const;

const roundsOf = (record: GameRecord) => eventsOf(record, "round_ended").length;

/** One who raced alone is measured against the words. */
function headline(record: GameRecord): string | undefined {
  const [side, rival] = contendersOf(record);
  if (rival || side.gone) return;
  const [found, rounds] = [wordsFound(record, sidesOf(record).indexOf(side)), roundsOf(record)];
  return t("solo.headline", { who: side.name, found, rounds, all: found === rounds });
}

function terms(record: GameRecord): string[] {
  const { fast, timer, review, secrets, host, hard } = drawOf(record).options;
  return [
    t(contendersOf(record).length > 1 ? "term.goal" : "term.soloGoal", { fast }),
    (host === "computer" || host === "fixed") && t("term.race", { rounds: roundsOf(record) }),
    host === "fixed" && t("term.host", { who: sidesOf(record)[0].name }),
    hard && t("term.hard"),
    timer && t("term.timer", { seconds: timer }),
    review === "host" && t("term.review"),
    secrets !== "any" && t(`term.${secrets}`),
  ].filter((term) => typeof term === "string");
}

export const recap: Recap<PartyView, PartyReport> = {
  sides: contendersOf,
  headline,
  picture: grid,
  lowestWins: (record) => !drawOf(record).options.fast,
  terms,
  chapter: ({ round }) => t("round", { round }),
  caption,
  Scene,
  moment,
  Review,
  method: (record) =>
    FIGURES.filter((figure) => figure !== "hard" || drawOf(record).options.hard)
      .map((figure) => [t(`method.${figure}.title`), t(`method.${figure}`)]),
};
