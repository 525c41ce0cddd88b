import { useSignal } from "@preact/signals";
import { messageOf } from "../net/refusal.ts";
import { toast } from "./announce.tsx";

/** Wait for a move or a request that has no field of its own to show a refusal beside. */
export async function orToast(attempt: unknown): Promise<void> {
  try {
    await attempt;
  } catch (error) {
    toast(messageOf(error));
  }
}

/** The value that was last asked for, until the promise that asks for it has settled. */
export function usePending<Value>() {
  const asked = useSignal<{ value: Value } | null>(null);

  async function track(value: Value, attempt: unknown): Promise<void> {
    if (!(attempt instanceof Promise)) return;
    const mine = asked.value = { value };
    await orToast(attempt);
    if (asked.peek() === mine) asked.value = null;
  }

  return [asked, track] as const;
}
