import type { Game } from "../game.ts";
import { Art } from "./card/Art.tsx";
import { t } from "./card/messages.ts";
import { puzzle } from "./card/puzzle.ts";

export const party: Game<"party"> = {
  text: () => ({ title: t("title"), blurb: t("blurb"), players: t("players"), duration: t("duration") }),
  Art,
  playNow: {
    bots: ["easy", "normal"],
    options: () => ({ host: "computer", rounds: 3, review: "auto", teams: false, first_host: null }),
  },
  race: { host: "computer", review: "auto" },
  puzzle,
  play: () => import("./play/index.ts"),
  review: () => import("./review/index.tsx"),
};
