import type { WordDeReport, WordDeView } from "../../../protocol.ts";
import { SideName } from "../../../ui/ShortName.tsx";
import { eventsOf, nameAt, type Recap, resultOf } from "../../../review/recap.ts";
import { agenciesIn, agencyIn, dealOf } from "./agencies.ts";
import { caption } from "./captions.ts";
import { t } from "./messages.ts";
import { moment } from "./moments.tsx";
import { Review } from "./Review.tsx";
import { Scene } from "./Scene.tsx";

const FIGURES = ["odds", "sure", "likeliest", "taught", "advice"] as const;

export const recap: Recap<WordDeView, WordDeReport> = {
  sides(record) {
    const { rogues } = dealOf(record);
    const agencies = agenciesIn(record);
    return agencies.map((agency) => {
      const { seat, name, team, members: players } = agency;
      const answers = eventsOf(record, "answered").filter(({ by }) => agencyIn(record, by).seat === seat);
      const caught = [...answers.at(-1)!.rogues].filter((letter) => rogues.includes(letter)).length;
      return {
        name: team ? name : nameAt(record, seat),
        badge: <SideName of={agency} among={agencies} />,
        players,
        team,
        ...resultOf(record, players),
        // Counted, not placed: places would hint at the letters.
        trail: "🎯".repeat(caught) + "💨".repeat(rogues.length - caught),
      };
    });
  },
  lowestWins: () => false,
  terms(record) {
    const { options: { assist } } = dealOf(record);
    return [t("terms.highest"), ...assist === "off" ? [] : [t("terms.assist", { assist })]];
  },
  chapter: ({ round }) => t("round", { round }),
  caption,
  moment,
  Scene,
  Review,
  method: () => FIGURES.map((figure) => [t(`method.${figure}.name`), t(`method.${figure}`)]),
};
