import { lazy } from "../loading/lazy.tsx";
import { Part } from "../loading/part.ts";

/** The hint or proof that a `Tutor` has open. */
export const Slip = lazy(new Part("dossier/proofs", () => import("./proofs/index.tsx")), (part) => part.Slip);
