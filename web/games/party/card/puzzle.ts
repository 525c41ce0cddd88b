import { settings } from "../../../ui/settings.ts";
import type { PuzzleCard } from "../../game.ts";
import { t } from "./messages.ts";

export const puzzle: PuzzleCard = {
  title: () => t("puzzle.title"),
  blurb: () => t("puzzle.blurb"),
  solvedIn: (rows) => t("puzzle.solved", { rows }),
  picture(grid) {
    // The whiteboard's own shapes: a square, a disc, or no tile.
    const [G, Y] = settings.colourBlind.value ? ["🟦", "🟠"] : ["🟩", "🟡"];
    return grid.replace(/./g, (tile) => ({ G, Y })[tile] ?? "▫️");
  },
};
