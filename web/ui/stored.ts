import { type Signal, signal } from "@preact/signals";
import { shareOf, type Shelf } from "./drafts.ts";

type Area = "localStorage" | "sessionStorage";

const MOST_OWNERS = 8;

// A browser may forbid storage altogether, or have it full. The page then forgets on reload, and works.

export function recall<Value>(key: string, fallback: Value, area: Area = "localStorage"): Value {
  try {
    return JSON.parse(globalThis[area].getItem(`wordroom.${key}`) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/** Undefined removes it. */
export function remember(key: string, value: unknown, area: Area = "localStorage"): void {
  try {
    if (value === undefined) globalThis[area].removeItem(`wordroom.${key}`);
    else globalThis[area].setItem(`wordroom.${key}`, JSON.stringify(value));
  } catch {
    // See above.
  }
}

/** Kept for one owner in this tab alone: two tabs cannot overwrite each other, and a closed one leaves nothing. */
export function tabShelf<Value>(key: string, owner: string): Shelf<Value> {
  const all: Shelf<[string, Value][]> = {
    read: () => recall(key, undefined, "sessionStorage"),
    write: (shares) => remember(key, shares, "sessionStorage"),
  };
  return shareOf(all, owner, MOST_OWNERS);
}

/** A signal that is kept on this device. */
export function stored<Value>(key: string, fallback: Value): Signal<Value> {
  const kept = signal(recall(key, fallback));
  kept.subscribe((value) => remember(key, value));
  return kept;
}
