import { Part } from "../loading/part.ts";

export const turns = new Part("shell/turns", () => import("./turns/index.ts"));
