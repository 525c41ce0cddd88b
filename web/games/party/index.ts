import type { Game } from "../game.ts";
import { Art } from "./card/Art.tsx";
import { t } from "./card/messages.ts";

export const party: Game<"party"> = {
  text: () => ({ title: t("title"), blurb: t("blurb"), players: t("players"), duration: t("duration") }),
  Art,
  playNow: { bots: ["normal"], options: ([bot]) => ({ first_host: bot }) },
  play: () => import("./play/index.ts"),
  review: () => import("./review/index.tsx"),
};
