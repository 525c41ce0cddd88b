import type { Game } from "../game.ts";
import { Art } from "./card/Art.tsx";
import { t } from "./card/messages.ts";

export const wordde: Game<"wordde"> = {
  text: () => ({ title: t("title"), blurb: t("blurb"), players: t("players"), duration: t("duration") }),
  Art,
  suspenseMs: 2900,
  // Hints teach a newcomer to deduce, where facts would do it for them.
  playNow: { bots: ["easy", "easy"], options: () => ({ assist: "hints" }) },
  play: () => import("./play/index.ts"),
  review: () => import("./review/index.tsx"),
};
