import { language } from "../locales/language.ts";
import type * as wire from "../protocol.ts";
import { recall, remember } from "../ui/stored.ts";
import { request } from "./http.ts";
import { personKey } from "./person.ts";
import { randomId } from "./random.ts";
import { codeOf } from "./refusal.ts";

const RETRY_MS = 700;
const SEAT_ATTEMPTS = 3;

/** If the answer is lost, asks again under the same key, which gives the same seat. */
async function requestSeat(
  path: string,
  body: wire.NewRoom | wire.NewSeat,
  idempotencyKey = randomId(),
  token?: string,
): Promise<wire.SeatGranted> {
  for (let attempt = 1;; attempt++) {
    try {
      return await request(path, { body, idempotencyKey, token });
    } catch (error) {
      if (codeOf(error) !== "unavailable" || attempt === SEAT_ATTEMPTS) throw error;
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }
}

/** By this, and by the person's key, a room knows someone whom its owner has removed. */
function browserId(): string {
  const id = recall("browser", randomId());
  remember("browser", id);
  return id;
}

export const roomApi = (room: string) => `api/rooms/${encodeURIComponent(room)}`;
const gameApi = (id: string) => `api/games/${encodeURIComponent(id)}`;

export const api = {
  health: () => request<wire.Health>("healthz"),
  server: () => request<wire.ServerInfo>("api/server"),
  credits: () => request<wire.Credits>("api/credits"),
  qr: (text: string) => request<wire.QrCode>("api/qr", { body: { text } }),
  checkWord: (word: string, language: string) => request<wire.WordCheck>("api/words", { body: { word, language } }),
  checkWordList: (text: string, language: string) =>
    request<wire.WordListCheck>("api/word-lists", { body: { text, language } }),

  /** It starts in the page's language. */
  createRoom: (body: wire.NewRoom) => requestSeat("api/rooms", { ...body, settings: { language, ...body.settings } }),
  takeSeat: async (room: string, body: wire.NewSeat, key?: string) =>
    requestSeat(`${roomApi(room)}/seats`, { ...body, browser: browserId() }, key, await personKey()),
  room: (room: string, token?: string) => request<wire.RoomSummary>(roomApi(room), { token }),
  claimSeat: (room: string, name: string) =>
    request<wire.ClaimMade>(`${roomApi(room)}/claims`, { body: { name, browser: browserId() } }),
  claimProgress: (room: string, token: string) => request<wire.ClaimProgress>(`${roomApi(room)}/claims`, { token }),
  cancelClaim: (room: string, token: string) =>
    request<wire.ClaimProgress>(`${roomApi(room)}/claims`, { method: "DELETE", token }),
  roomList: (room: string, token?: string) => request<wire.RoomList>(`${roomApi(room)}/words`, { token }),
  missedReveals: (room: string, token?: string) => request<wire.Reveals>(`${roomApi(room)}/reveals`, { token }),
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
