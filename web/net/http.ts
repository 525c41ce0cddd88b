import { refusalFrom, throwOnceWorded, unreachable } from "./refusal.ts";
import { reloadIfStale } from "./release.ts";

const TIMEOUT_MS = 10_000;

export interface Extras {
  method?: "PUT" | "DELETE";
  body?: unknown;
  token?: string;
  idempotencyKey?: string;
}

/** A request with a body is a POST. Every failure is a `Refusal`. */
export async function request<Answer>(
  path: string,
  { method, body, token, idempotencyKey }: Extras = {},
): Promise<Answer> {
  // iOS 15 has no `AbortSignal.timeout`.
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), TIMEOUT_MS);
  const response = await fetch(path, {
    method: method ?? (body ? "POST" : "GET"),
    body: body ? JSON.stringify(body) : null,
    headers: {
      ...(body ? { "Content-Type": "application/json" } : {}),
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(idempotencyKey && { "Idempotency-Key": idempotencyKey }),
    },
    signal: timeout.signal,
  }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  clearTimeout(timer);
  if (response) await reloadIfStale(response);
  if (response?.ok && answer) return answer;
  return throwOnceWorded(answer?.code ? refusalFrom(answer) : unreachable());
}
