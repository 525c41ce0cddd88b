/** Reloading a page that the server's release has left behind. Drafts and unsent moves outlive that. */

import { recall, remember } from "../ui/stored.ts";

// While nodes are upgraded one by one, a reload may bring the old page again.
const BETWEEN_RELOADS_MS = 20_000;

/** Never settles if the page is reloading, so that nothing acts on what another release has said. */
export async function reloadIfStale(response: Response): Promise<void> {
  const release = response.headers.get("Wordroom-Release");
  if (!release || release === document.documentElement.dataset.release) return;
  // Only the device's clock lasts through a reload. With no storage, the page's own age has to do.
  const since = Math.abs(Date.now() - recall("reloaded", 0, "sessionStorage"));
  if (since < BETWEEN_RELOADS_MS) return;
  remember("reloaded", Date.now(), "sessionStorage");
  if (!recall("reloaded", 0, "sessionStorage") && performance.now() < BETWEEN_RELOADS_MS) return;
  location.reload();
  await new Promise(() => {});
}
