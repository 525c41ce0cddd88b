import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { healthy } from "../net/health.ts";
import { codeOf, messageOf, Refusal } from "../net/refusal.ts";
import { Room } from "../net/room.ts";
import type { Code } from "../protocol.ts";

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;

/** A connection that lasts as long as the component. */
export function useRoom(name: string, credentials: { token?: string; tvKey?: string }): Room {
  const room = useMemo(() => new Room(name, credentials), [name, credentials.token, credentials.tvKey]);
  useEffect(() => () => room.close(), [room]);
  return room;
}

/** What `load` gives, or undefined until it has. A failure is tried again, and at once if the server's health changes. */
export function useLoaded<Value>(load: () => Promise<Value>, key?: string): Value | undefined {
  const loaded = useSignal<{ key?: string; value: Value } | undefined>(undefined);
  const current = loaded.value?.key === key ? loaded.value : undefined;
  useEffect(() => {
    let wanted = !current;
    function attempt(pause: number) {
      if (!wanted) return;
      load().then(
        (value) => wanted && (loaded.value = { key, value }),
        () => setTimeout(() => attempt(Math.min(2 * pause, LONGEST_RETRY_MS)), pause),
      );
    }
    attempt(FIRST_RETRY_MS);
    return () => wanted = false;
  }, [key, healthy.value]);
  return current?.value;
}

/** A form's submission: one at a time, with the refusal kept to show beside the field at fault. */
export function useSubmission() {
  const busy = useSignal(false);
  const refusal = useSignal<Refusal | null>(null);

  async function run(attempt: () => Promise<unknown>) {
    if (busy.value) return;
    busy.value = true;
    refusal.value = null;
    try {
      await attempt();
    } catch (error) {
      refusal.value = error instanceof Refusal ? error : new Refusal("bad_request", messageOf(error));
    }
    busy.value = false;
  }

  return {
    busy: busy.value,
    refusal: refusal.value,
    run,
    onSubmit: (attempt: () => Promise<unknown>) => (event: Event) => {
      event.preventDefault();
      run(attempt);
    },
    /** The refusal's message, if it has one of these codes. */
    problem: (...codes: Code[]) => codes.includes(codeOf(refusal.value)!) ? refusal.value!.message : undefined,
  };
}
