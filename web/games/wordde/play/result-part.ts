import { Part } from "../../../loading/part.ts";

export const resultPart = new Part("games/wordde/result", () => import("../result/index.ts"));
