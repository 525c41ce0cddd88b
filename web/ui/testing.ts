import type { Shelf } from "./drafts.ts";

/** For unit tests. It goes through JSON, as the browser's storage does. */
export function memoryShelf<Value>(): Shelf<Value> {
  let kept: string | undefined;
  return { read: () => kept && JSON.parse(kept), write: (value) => kept = JSON.stringify(value) };
}
