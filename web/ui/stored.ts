import { type Signal, signal } from "@preact/signals";

type Area = "localStorage" | "sessionStorage";

// A browser may forbid storage altogether, or have it full. The page then forgets on reload, and works.

export function recall<Value>(key: string, fallback: Value, area: Area = "localStorage"): Value {
  try {
    return JSON.parse(globalThis[area].getItem(`wordroom.${key}`) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

export function remember(key: string, value: unknown, area: Area = "localStorage"): void {
  try {
    globalThis[area].setItem(`wordroom.${key}`, JSON.stringify(value));
  } catch {
    // See above.
  }
}

/** A signal that is kept on this device. */
export function stored<Value>(key: string, fallback: Value): Signal<Value> {
  const kept = signal(recall(key, fallback));
  kept.subscribe((value) => remember(key, value));
  return kept;
}
