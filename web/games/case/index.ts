import type { Game } from "../game.ts";
import { Art } from "./card/Art.tsx";
import { t } from "./card/messages.ts";
import { readProgress } from "./card/progress.ts";
import { puzzle } from "./card/puzzle.ts";

export const theCase: Game<"case"> = {
  text: () => ({ title: t("title"), blurb: t("blurb"), players: t("players"), duration: t("duration") }),
  Art,
  solo: {
    upNext() {
      const { lesson, level } = readProgress().next;
      return lesson ? t("next.lesson", { lesson }) : level ? t("next.level", { level }) : t("next.case");
    },
  },
  playNow: { bots: [], options: () => readProgress().next },
  puzzle,
  play: () => import("./play/index.ts"),
  review: () => import("./review/index.tsx"),
};
