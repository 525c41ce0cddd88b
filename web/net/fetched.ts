import { signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { Code } from "../protocol.ts";
import { checkHealth, healthy } from "./health.ts";
import { codeOf, messageOf } from "./refusal.ts";

const POLL_MS = 500;
const OFFLINE_RETRY_MS = 2000;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;
/** A server that has only just come back can be healthy and still have missed a request. */
const QUIET_RETRIES = 2;

export interface Failure {
  code?: Code;
  message: string;
  /** The server is out of reach. The request is repeated until it is back. */
  offline: boolean;
  retry(): Promise<void>;
}

export interface Fetched<Answer> {
  answer?: Answer;
  failure?: Failure;
}

interface FetchOptions<Answer> {
  /** The request is repeated until its answer passes this. */
  complete?(answer: Answer): boolean;
  /** Repeat it after any failure, for a screen that has no Retry button. */
  keepTrying?: boolean;
}

/** The server's answer for this `key`, and never for an earlier one. */
export function useFetched<Answer>(
  key: string | null,
  ask: () => Promise<Answer>,
  { complete = () => true, keepTrying = false }: FetchOptions<Answer> = {},
): Fetched<Answer> {
  const state = useMemo(() => signal<Fetched<Answer>>({}), [key]);

  useEffect(() => {
    let wanted = true;
    let asking = false;
    let retries = 0;
    let pause = FIRST_RETRY_MS / 2;
    let timer: number | undefined;

    async function attempt(): Promise<void> {
      if (!wanted) return;
      clearTimeout(timer);
      asking = true;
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
        else if (keepTrying) timer = setTimeout(attempt, pause = Math.min(2 * pause, LONGEST_RETRY_MS));
      }
      asking = false;
    }

    attempt();
    const unsubscribe = healthy.subscribe((up) => {
      if (up && !asking && state.peek().failure?.offline) attempt();
    });
    return () => {
      wanted = false;
      unsubscribe();
    };
  }, [state]);

  return state.value;
}
