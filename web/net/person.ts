/** This device's person: a key that ties together their seats and results. It is made on first play, not on a visit. */

import { signal } from "@preact/signals";
import type { Me, PersonKey } from "../protocol.ts";
import { recall, remember } from "../ui/stored.ts";
import { syncClock } from "./clock.ts";
import { type Extras, request } from "./http.ts";
import { codeOf, refusalFrom } from "./refusal.ts";

const COOKIE = "api/me/cookie";

/** The last answer to `GET /api/me`: undefined until `refreshMe` has had one, and null if the device has no person. */
export const person = signal<Me | null | undefined>(undefined);

// For a browser that forbids storage. Otherwise storage is read each time, since another tab may change the key.
let unstoredKey: string | undefined;
let cookieRead: Promise<void> | undefined;
let keyInCookie: string | undefined;
let creating: Promise<string> | undefined;
let refreshes = 0;

const heldKey = () => recall("person", unstoredKey);

function hold(key: string | undefined): void {
  remember("person", key);
  if (!key) remember("seatsTied", undefined);
  unstoredKey = recall("person", undefined) ? undefined : key;
}

function forgetAll(): void {
  for (const area of ["localStorage", "sessionStorage"] as const) {
    try {
      for (const key of Object.keys(globalThis[area])) {
        if (key.startsWith("wordroom.")) globalThis[area].removeItem(key);
      }
    } catch {
      // Storage is forbidden, so it holds nothing.
    }
  }
}

/** For `catch`: null in place of the refusal of a key or token. */
export function nullIfSignedOut(error: unknown): null {
  if (codeOf(error) !== "bad_token") throw error;
  return null;
}

/** Safari drops a site's storage after a week away, but not a cookie that the server set. */
async function readCookie(): Promise<void> {
  try {
    const found = await request<PersonKey>(COOKIE).catch(nullIfSignedOut);
    if (found && !heldKey()) hold(found.token);
  } catch (error) {
    cookieRead = undefined;
    throw error;
  }
}

async function renewCookie(key: string): Promise<void> {
  if (keyInCookie === key) return;
  keyInCookie = key;
  await request(COOKIE, { method: "PUT", token: key }).catch(() => keyInCookie = undefined);
}

/** The device's key, if it has one. It may since have been erased or signed out. */
export async function personKey(): Promise<string | undefined> {
  if (!heldKey()) await (cookieRead ??= readCookie());
  return heldKey();
}

export function keepKey(key: string): Promise<void> {
  hold(key);
  return renewCookie(key);
}

/** Asks the server again. A key that has been erased or signed out is dropped. */
export async function refreshMe(): Promise<Me | null> {
  const turn = ++refreshes;
  const key = await personKey();
  const me = key ? await request<Me>("api/me", { token: key }).catch(nullIfSignedOut) : null;
  if (key !== heldKey()) return refreshMe();
  if (key && me) {
    syncClock(me.now);
    renewCookie(key);
  } else hold(undefined);
  if (turn === refreshes || person.peek() === undefined) person.value = me;
  return me;
}

/** A key that works: the device's, or else that of a new person of this name. */
export function ensurePerson(name: string): Promise<string> {
  return creating ??= findOrCreate(name).finally(() => creating = undefined);
}

async function findOrCreate(name: string): Promise<string> {
  if (!await refreshMe()) {
    const { token } = await request<PersonKey>("api/people", { body: { name } });
    // Another tab may have been quicker.
    await keepKey(heldKey() ?? token);
    await refreshMe();
  }
  return heldKey()!;
}

/** Empties this tab's storage and the browser's. Other tabs see that, and do the same. */
export function forgetEverything(): void {
  remember("erased", true);
  forgetAll();
}

addEventListener("storage", ({ key, newValue }) => {
  if (key !== "wordroom.erased" || !newValue) return;
  forgetAll();
  location.replace("./");
});

/** Calls a route with the person's key. It is refused as `bad_token` if there is none, or it no longer works. */
export async function asPerson<Answer>(path: string, extras?: Extras): Promise<Answer> {
  const token = await personKey();
  if (!token) throw refusalFrom({ code: "bad_token", kind: "person.unknown_key", params: {}, message: "" });
  try {
    return await request(path, { ...extras, token });
  } catch (error) {
    // A missing seat has the same code, so this may not be the key's fault.
    if (codeOf(error) === "bad_token") await refreshMe();
    throw error;
  }
}
