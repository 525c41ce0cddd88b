/** When a press cannot have been meant for the control that it landed on. Times are monotonic milliseconds. */

/** Nobody sees a control and hits it sooner than this. */
export const REACTION_MS = 300;
/** Longer than the slowest double tap. */
export const DOUBLE_TAP_MS = 800;
/** For this long after a tap, a finger may tap again because nothing seemed to happen. */
const IMPATIENCE_MS = 3000;

export interface EarlierPress {
  at: number;
  /** It was made where the control is now. */
  samePlace: boolean;
  /** It landed on this very control. */
  sameControl: boolean;
}

/** `since` is when the control appeared, or took its present meaning. */
export function isStray(now: number, since: number, earlier?: EarlierPress): boolean {
  if (now - since < REACTION_MS) return true;
  if (!earlier?.samePlace || now - earlier.at > IMPATIENCE_MS) return false;
  const unchanged = earlier.sameControl && since < earlier.at;
  return !unchanged && now - Math.max(since, earlier.at) < DOUBLE_TAP_MS;
}
