import { signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { checkHealth } from "../net/health.ts";
import { codeOf, messageOf } from "../net/refusal.ts";
import type { Code } from "../protocol.ts";

const POLL_MS = 500;
const OFFLINE_RETRY_MS = 2000;
/** A server that has only just come back can be healthy and still have missed a request. */
const QUIET_RETRIES = 2;

export interface Failure {
  code?: Code;
  message: string;
  /** The server is out of reach, and will be asked again unbidden. */
  offline: boolean;
  retry(): Promise<void>;
}

export interface Fetched<Answer> {
  answer?: Answer;
  failure?: Failure;
}

/** The server's answer for this `key`, and never for an earlier one. It is asked for again until it is `complete`. */
export function useFetched<Answer>(
  key: string | null,
  ask: () => Promise<Answer>,
  complete: (answer: Answer) => boolean = () => true,
): Fetched<Answer> {
  const state = useMemo(() => signal<Fetched<Answer>>({}), [key]);

  useEffect(() => {
    let wanted = true;
    let retries = 0;
    let timer: number | undefined;

    async function attempt(): Promise<void> {
      if (!wanted) return;
      clearTimeout(timer);
      try {
        const answer = await ask();
        state.value = { answer };
        if (!complete(answer)) timer = setTimeout(attempt, POLL_MS);
      } catch (error) {
        const code = codeOf(error);
        const offline = code === "unavailable" && !await checkHealth();
        if (code === "unavailable" && !offline && retries++ < QUIET_RETRIES) return attempt();
        state.value = { failure: { code, message: messageOf(error), offline, retry: attempt } };
        if (offline) timer = setTimeout(attempt, OFFLINE_RETRY_MS);
      }
    }

    attempt();
    return () => {
      wanted = false;
    };
  }, [state]);

  return state.value;
}
