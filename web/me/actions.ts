/** What the Me page asks of the server. Each can be cut off at any step and done again. */

import { useMemo } from "preact/hooks";
import { api } from "../net/api.ts";
import { request } from "../net/http.ts";
import { isFirstPlayers, ownSeatIn, tieOldSeats } from "../net/own-seats.ts";
import {
  asPerson,
  ensurePerson,
  forgetEverything,
  keepKey,
  nullIfSignedOut,
  person,
  personKey,
  refreshMe,
} from "../net/person.ts";
import { codeOf } from "../net/refusal.ts";
import { keptSeats, replaceToken } from "../net/seats.ts";
import type { Export, MyHistory, PersonKey } from "../protocol.ts";
import { lookUp } from "../shell/home/look-up.ts";
import { isGuest, myName } from "../shell/my-name.ts";
import { saveFile } from "../ui/copy.ts";
import { recall, remember } from "../ui/stored.ts";

const KEYS = "api/me/keys";

/** "cleared" if the key had stopped working, so that the page cannot tell an erasure from being signed out. */
type Erasure = "erased" | "cleared";

/** The person's history, or null if nobody has played on this device. */
export async function loadMe(): Promise<MyHistory | null> {
  if (!await refreshMe()) {
    if (recall("erasing", false)) return clearDevice("cleared");
    // Whoever holds a seat from release 1 has played, and has no person yet.
    const held = (await Promise.all(keptSeats().filter(isFirstPlayers).map(lookUp))).find(Boolean);
    if (!held) return null;
    await ensurePerson(held.seat.name);
  }
  remember("erasing", undefined);
  await tieOldSeats();
  return asPerson("api/me/history");
}

export async function rename(name: string): Promise<void> {
  await asPerson("api/me", { method: "PUT", body: { name } });
  myName.value = (await refreshMe())?.name ?? name;
}

/** Takes another device's key. This device's person, if it has one, is merged into that key's. */
export async function become(key: string): Promise<void> {
  if (await refreshMe()) await request("api/me/merge", { token: key, body: { token: await personKey() } });
  await keepKey(key);
  const me = await refreshMe();
  if (me && !isGuest(me.name)) myName.value = me.name;
}

/** Other devices may hold this very key, so it takes a new one, and stores that before the old ones end. */
export async function signOutOthers(): Promise<void> {
  const addKey = () => asPerson<PersonKey>(KEYS, { body: {} });
  const endOthers = () => asPerson(KEYS, { method: "DELETE" });
  const { token } = await addKey().catch((error) => {
    if (codeOf(error) !== "not_allowed") throw error;
    return endOthers().then(addKey); // the person had as many keys as they may
  });
  await keepKey(token);
  await endOthers();
  // This device's own seat tokens have ended too. Any that is missed here is renewed when its room opens.
  await Promise.allSettled(
    keptSeats().map(async (seat) => {
      const own = await ownSeatIn(seat.room);
      if (own?.seat === seat.seat) replaceToken(seat, own.token);
    }),
  );
  // So has its subscription to notifications, which is made again once the person is seen to have a new key.
  await refreshMe().catch(() => {});
}

export async function saveExport(): Promise<void> {
  const all = await asPerson<Export>("api/me/export");
  saveFile("wordroom-export.json", JSON.stringify(all, null, 2), "application/json");
}

export async function erase(): Promise<void> {
  // If the answer is lost, the next visit to this page finishes the job.
  remember("erasing", true);
  const rooms = person.peek()?.rooms.map(({ room }) => room);
  const done = await asPerson("api/me", { method: "DELETE" }).catch(nullIfSignedOut);
  await clearDevice(done ? "erased" : "cleared", rooms);
}

/** Ends in a reload, which empties the page's memory too. */
async function clearDevice(erasure: Erasure, ownRooms: string[] = []): Promise<never> {
  const rooms = new Set([...ownRooms, ...keptSeats().map(({ room }) => room)]);
  await Promise.allSettled([request("api/me/cookie", { method: "DELETE" }), ...[...rooms].map(api.clearCookie)]);
  forgetEverything();
  remember("erasure", erasure, "sessionStorage");
  location.reload();
  return new Promise(() => {});
}

/** How the erasure ended, on the page that follows it. */
export function useErasure(): Erasure | undefined {
  return useMemo(() => {
    const erasure = recall<Erasure | undefined>("erasure", undefined, "sessionStorage");
    remember("erasure", undefined, "sessionStorage");
    return erasure;
  }, []);
}
