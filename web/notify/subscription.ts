/** This browser's subscription. The device keeps what its owner wants, and each visit brings the server in line. */

import { computed, signal } from "@preact/signals";
import { unlessFinal } from "../net/own-seats.ts";
import { asPerson, nullIfSignedOut, person, personKey } from "../net/person.ts";
import type { MyPush, NewsKind } from "../protocol.ts";
import { recall, remember, stored } from "../ui/stored.ts";
import { t } from "./messages.ts";
import { lookAgain, permitted } from "./obstacle.ts";

const PUSH = "api/me/push";
const BROWSER_TIMEOUT_MS = 20_000;
const USUAL: NewsKind[] = ["turn", "reminder", "ended", "seat"];
export const KINDS: NewsKind[] = [...USUAL, "daily"];

const readWanted = () => recall<NewsKind[] | null>("push", null);
const wanted = signal(readWanted());
addEventListener("storage", () => wanted.value = readWanted());

/** The kinds that this device gets, or null if notifications are off. */
export const kinds = computed(() => permitted.value ? wanted.value : null);

/** Its owner has said no, so no room asks again. */
export const declined = stored("pushDeclined", false);

function keep(chosen: NewsKind[] | null): void {
  remember("push", chosen ?? undefined);
  wanted.value = chosen;
}

/** One change at a time, across tabs, since they share the subscription. */
async function inTurn(change: () => Promise<void>): Promise<void> {
  await navigator.locks.request("wordroom.push", change);
}

/** A browser that cannot reach its push service may never answer. */
function fromBrowser<Answer>(asked: Promise<Answer>): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const fail = () => reject(new Error(t("notSubscribed")));
    const timer = setTimeout(fail, BROWSER_TIMEOUT_MS);
    asked.then(resolve, fail).finally(() => clearTimeout(timer));
  });
}

async function subscribe(chosen: NewsKind[]): Promise<void> {
  const { key, subscriptions } = await asPerson<MyPush>(PUSH);
  const { pushManager } = await fromBrowser(navigator.serviceWorker.ready);
  let own = await fromBrowser(pushManager.getSubscription());
  const known = subscriptions.find(({ endpoint }) => endpoint === own?.endpoint);
  if (!own || !known) {
    // One that the server does not know has died, or was made for another person or another server's key.
    if (own) await fromBrowser(own.unsubscribe());
    own = await fromBrowser(pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key }));
  }
  const utc_offset = -new Date().getTimezoneOffset();
  if (known?.kinds.join() !== chosen.join() || known.utc_offset !== utc_offset) {
    await asPerson(PUSH, { body: { ...own.toJSON(), kinds: chosen, utc_offset } });
  }
  keep(chosen);
}

/** Call it straight from a tap: Safari asks for permission at no other time. `prepare` runs once that is given. */
export async function turnOn(prepare?: () => Promise<void>): Promise<void> {
  await Notification.requestPermission();
  lookAgain();
  if (!permitted.peek()) return;
  await prepare?.();
  if (!await personKey()) throw new Error(t("playFirst"));
  await inTurn(() => subscribe(wanted.peek() ?? USUAL));
}

export function turnOff(): Promise<void> {
  return inTurn(async () => {
    const { pushManager } = await fromBrowser(navigator.serviceWorker.ready);
    const own = await fromBrowser(pushManager.getSubscription());
    if (own) await asPerson(PUSH, { method: "DELETE", body: { endpoint: own.endpoint } }).catch(nullIfSignedOut);
    keep(null);
    declined.value = true;
    await own?.unsubscribe().catch(() => {}); // the server has already stopped sending
  });
}

export function choose(kind: NewsKind, on: boolean): Promise<void> {
  return inTurn(() => subscribe(KINDS.filter((each) => each === kind ? on : wanted.peek()?.includes(each))));
}

/** Once a visit, and when the device's key changes, since a subscription ends with its key. */
export function keepSubscribed(): void {
  let renewedFor: string | undefined;
  async function renew() {
    const [key, chosen] = [await personKey(), kinds.peek()];
    if (!chosen || key === renewedFor) return;
    // If no later try would work, the switch goes off rather than promise what will not come.
    await subscribe(chosen).catch((error) => keep(unlessFinal(error)));
    renewedFor = key;
  }
  person.subscribe((me) => me !== undefined && kinds.peek() && inTurn(renew).catch(() => {}));
}
