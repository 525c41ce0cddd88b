import type { PartyReport, PartyView } from "../../../protocol.ts";
import type { Recap } from "../../../review/recap.ts";
import { caption } from "./captions.ts";
import { t } from "./messages.ts";
import { moment } from "./moments.ts";
import { Review } from "./Review.tsx";
import { Scene } from "./Scene.tsx";
import { drawOf, sidesOf } from "./sides.tsx";

const FIGURES = ["left", "best", "skill", "luck", "hardness"] as const;

export const recap: Recap<PartyView, PartyReport> = {
  sides: sidesOf,
  lowestWins: (record) => !drawOf(record).options.fast,
  terms(record) {
    const { fast, timer, review, secrets } = drawOf(record).options;
    return [
      t("term.goal", { fast }),
      timer && t("term.timer", { seconds: timer }),
      review === "host" && t("term.review"),
      secrets === "everyday" && t("term.everyday"),
    ].filter((term) => typeof term === "string");
  },
  chapter: ({ round }) => t("round", { round }),
  caption,
  Scene,
  moment,
  Review,
  method: () => FIGURES.map((figure) => [t(`method.${figure}.title`), t(`method.${figure}`)]),
};
