import type { Game } from "../game.ts";
import { Art } from "./card/Art.tsx";
import { t } from "./card/messages.ts";

export const wordde: Game<"wordde"> = {
  text: () => ({ title: t("title"), blurb: t("blurb"), players: t("players"), duration: t("duration") }),
  Art,
  suspenseMs: 2900,
  // Facts are on because they come with their reasons, which is how a newcomer learns to deduce.
  playNow: { bots: ["easy", "easy"], options: () => ({ assist: "facts" }) },
  play: () => import("./play/index.ts"),
  review: () => import("./review/index.tsx"),
};
