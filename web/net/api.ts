import type * as wire from "../protocol.ts";
import { randomId } from "./random.ts";
import { codeOf, refusalFrom, unreachable } from "./refusal.ts";

const TIMEOUT_MS = 10_000;
const RETRY_MS = 700;
const SEAT_ATTEMPTS = 3;

interface Extras {
  method?: "PUT" | "DELETE";
  body?: unknown;
  token?: string;
  idempotencyKey?: string;
}

/** A request with a body is a POST. Every failure is a `Refusal`. */
async function request<Answer>(path: string, { method, body, token, idempotencyKey }: Extras = {}): Promise<Answer> {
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
  if (response?.ok && answer) return answer;
  throw answer?.code ? refusalFrom(answer) : unreachable();
}

/** If the answer is lost, asks again under the same key, which gives the same seat. */
async function requestSeat(
  path: string,
  body: wire.NewRoom | wire.NewSeat,
  idempotencyKey = randomId(),
): Promise<wire.SeatGranted> {
  for (let attempt = 1;; attempt++) {
    try {
      return await request(path, { body, idempotencyKey });
    } catch (error) {
      if (codeOf(error) !== "unavailable" || attempt === SEAT_ATTEMPTS) throw error;
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }
}

export const roomApi = (room: string) => `api/rooms/${encodeURIComponent(room)}`;
const gameApi = (id: string) => `api/games/${encodeURIComponent(id)}`;

export const api = {
  health: () => request<wire.Health>("healthz"),
  server: () => request<wire.ServerInfo>("api/server"),
  credits: () => request<wire.Credits>("api/credits"),
  qr: (text: string) => request<wire.QrCode>("api/qr", { body: { text } }),
  checkWord: (word: string) => request<wire.WordCheck>("api/words", { body: { word } }),
  checkWordList: (text: string) => request<wire.WordListCheck>("api/word-lists", { body: { text } }),

  createRoom: (body: wire.NewRoom) => requestSeat("api/rooms", body),
  takeSeat: (room: string, body: wire.NewSeat, key?: string) => requestSeat(`${roomApi(room)}/seats`, body, key),
  room: (room: string, token?: string) => request<wire.RoomSummary>(roomApi(room), { token }),
  claimSeat: (room: string, name: string) => request<wire.ClaimMade>(`${roomApi(room)}/claims`, { body: { name } }),
  claimProgress: (room: string, token: string) => request<wire.ClaimProgress>(`${roomApi(room)}/claims`, { token }),
  cancelClaim: (room: string, token: string) =>
    request<wire.ClaimProgress>(`${roomApi(room)}/claims`, { method: "DELETE", token }),
  roomList: (room: string, token?: string) => request<wire.RoomList>(`${roomApi(room)}/words`, { token }),
  cookieSeat: (room: string) => request<wire.HeldSeat>(`${roomApi(room)}/cookie`),
  setCookie: (room: string, token: string) => request(`${roomApi(room)}/cookie`, { method: "PUT", token }),
  clearCookie: (room: string) => request(`${roomApi(room)}/cookie`, { method: "DELETE" }),
  suggest: (room: string, token?: string) =>
    request<wire.Suggestion>(`${roomApi(room)}/suggestions`, { body: {}, token }),
  prove: (room: string, body: wire.ProofRequest, token?: string) =>
    request<wire.Proof>(`${roomApi(room)}/proofs`, { body, token }),

  record: (id: string) => request<wire.GameRecord>(gameApi(id)),
  replay: (id: string, seat: string | null) =>
    request<wire.Replay>(`${gameApi(id)}/replay?${new URLSearchParams({ patches: "true", ...seat && { seat } })}`),
  analysis: (id: string, seat: string | null) =>
    request<wire.Analysis>(`${gameApi(id)}/analysis${seat ? `?${new URLSearchParams({ seat })}` : ""}`),
};
