/** The little that every page needs of installing and notifications. The rest of this folder is a part. */

import { Part } from "../loading/part.ts";
import { api } from "../net/api.ts";
import { recall } from "../ui/stored.ts";
import { installOffer } from "./install-offer.ts";

export const notify = new Part("notify", () => import("./index.ts"));

export function startAsApp(): void {
  addEventListener("beforeinstallprompt", (offer) => (installOffer.value = offer).preventDefault());
  // An app is resumed, not opened, perhaps after days. The answer says whether its release is still the server's.
  addEventListener("visibilitychange", () => document.hidden || api.health().catch(() => {}));
  // Without these two the page still works, and the next visit tries again.
  navigator.serviceWorker?.register("sw.js").catch(() => {});
  if (recall("push", null) || matchMedia("(display-mode: standalone)").matches) notify.load().catch(() => {});
}
