import type { WordDeReport, WordDeView } from "../../../protocol.ts";
import { Name } from "../../../ui/Name.tsx";
import { eventsOf, nameAt, type Recap, resultOf } from "../../../review/recap.ts";
import { caption } from "./captions.ts";
import { t } from "./messages.ts";
import { moment } from "./moments.tsx";
import { Review } from "./Review.tsx";
import { Scene } from "./Scene.tsx";

const FIGURES = ["odds", "sure", "likeliest", "taught", "advice"] as const;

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
    const [{ options: { assist } }] = eventsOf(record, "dealt");
    return [t("terms.highest"), ...assist === "off" ? [] : [t("terms.assist", { assist })]];
  },
  chapter: ({ round }) => t("round", { round }),
  caption,
  moment,
  Scene,
  Review,
  method: () => FIGURES.map((figure) => [t(`method.${figure}.name`), t(`method.${figure}`)]),
};
