import type { PuzzleCard } from "../../game.ts";
import { t } from "./messages.ts";

const KEYCAP = "\ufe0f\u20e3";

export const puzzle: PuzzleCard = {
  title: () => t("puzzle.title"),
  blurb: () => t("puzzle.blurb"),
  solvedIn: (questions) => t("puzzle.solved", { questions }),
  // Five steps to a line.
  picture: (grid) =>
    grid.replace(/.{5}(?=.)/g, "$&\n").replace(/./g, (step) => ({ x: "❌", "!": "🔎" })[step] ?? step + KEYCAP),
};
