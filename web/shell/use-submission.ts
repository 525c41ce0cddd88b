import { useSignal } from "@preact/signals";
import { codeOf, messageOf, Refusal } from "../net/refusal.ts";
import type { Code } from "../protocol.ts";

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
