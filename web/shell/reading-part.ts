import { Part } from "../loading/part.ts";

/** The rules and the credits, which both pages and a room's sheet show. */
export const reading = new Part("shell/reading", () => import("./reading/index.tsx"));
