/** What the device shows outside the page. The service worker adds to it, and the page takes away. */

import { effect } from "@preact/signals";
import { person, refreshMe } from "../net/person.ts";
import { route } from "../shell/router.ts";
import { waitingGames } from "../shell/waiting-games.ts";

/** A browser may refuse a badge, and the server may be out of reach. Neither is worth a word. */
const ignore = () => {};

/** A notification is tagged with its room's name, or with nothing but a slash for the daily puzzles. */
async function closeWhatIsSeen([section, name]: string[]): Promise<void> {
  const registration = await navigator.serviceWorker.getRegistration();
  const seen = section === "r" ? name?.toLowerCase() : section === "daily" ? "/" : null;
  for (const shown of await registration?.getNotifications?.() ?? []) {
    if (!document.hidden && shown.tag.toLowerCase() === seen) shown.close();
  }
}

export function catchUp(): void {
  if (!("serviceWorker" in navigator)) return;
  closeWhatIsSeen(route.peek()).catch(ignore);
  refreshMe().catch(ignore);
}

export function keepBadgeTrue(): void {
  route.subscribe(catchUp);
  addEventListener("visibilitychange", catchUp);
  effect(() => {
    if (person.value === undefined) return;
    navigator.setAppBadge?.(waitingGames.value.length).catch(ignore);
  });
}
