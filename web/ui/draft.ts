import { type Signal, signal } from "@preact/signals";
import { Drafts } from "./drafts.ts";
import { tabShelf } from "./stored.ts";

/** What the seat that is open had under way. */
export interface Unfinished {
  drafts: Drafts;
  /** How a move with this word turns out, if one was sent before a reload or is still pending. */
  outcomeOf?(word: string): Promise<void> | undefined;
}

export const OUTSIDE_A_ROOM: Unfinished = { drafts: new Drafts(tabShelf("drafts", "")) };

/** Set by the `Room` that is open. */
export const unfinished = signal(OUTSIDE_A_ROOM);

/** A signal that outlives remounts and reloads, and ends with the game. Put the round in the key to end it sooner. */
export function useDraft<Value>(key: string, initial: Value): Signal<Value> {
  return unfinished.value.drafts.get(key, initial);
}
