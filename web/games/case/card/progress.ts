import type { CaseOptions } from "../../../protocol.ts";
import { recall } from "../../../ui/stored.ts";

/** How far this device has got. */
export interface Progress {
  /** What Play now starts. */
  next: CaseOptions;
  /** How many of each kind of case have been solved, by `keyOf`. */
  solved: Record<string, number>;
  /** The last game that was counted. */
  counted?: string;
}

export const PROGRESS = "caseProgress";

export function readProgress(): Progress {
  return recall<Progress>(PROGRESS, { next: { lesson: 1, level: null }, solved: {} });
}
