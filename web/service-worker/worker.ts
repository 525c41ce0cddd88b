/** Shows notifications, and our own page when the server is out of reach. It caches nothing, so nothing goes stale. */

/// <reference lib="webworker" />
import { notificationsOf } from "./notifications.ts";
import { offlinePage } from "./offline.ts";
import type { Words } from "./words.ts";

declare const self: ServiceWorkerGlobalScope;
declare const WORDS: Words; // from tools/early-words.ts

/** What a proxy answers while the server behind it is down. */
const GATEWAY_FAULTS = [502, 503, 504];

self.addEventListener("install", (event) => {
  self.skipWaiting();
  // Where a browser has these rules, only the opening of a page wakes the worker.
  const routing = event as { addRoutes?(rules: object[]): Promise<void> };
  const rules = ["cors", "no-cors", "same-origin"].map((requestMode) => ({
    condition: { requestMode },
    source: "network",
  }));
  event.waitUntil(Promise.resolve(routing.addRoutes?.(rules)).catch(() => {}));
});

// The page is then asked for while the worker is still starting.
self.addEventListener(
  "activate",
  (event) => event.waitUntil(Promise.resolve(self.registration.navigationPreload?.enable())),
);

self.addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate" && event.request.method === "GET") event.respondWith(page(event));
});

async function page({ preloadResponse, request }: FetchEvent): Promise<Response> {
  try {
    const response: Response = await preloadResponse ?? await fetch(request);
    // The server's own refusals are JSON, and say more.
    const ours = response.headers.get("Content-Type") === "application/json";
    if (ours || !GATEWAY_FAULTS.includes(response.status)) return response;
  } catch {
    // No network, or no server.
  }
  return offlinePage(WORDS);
}

self.addEventListener("push", (event) => {
  const message = event.data!.json();
  const shown = notificationsOf(message, WORDS).map(({ title, body, tag, path }, index) => {
    // One message makes one sound, however many rooms it is about.
    const sound = index === 0 ? { renotify: true } : { silent: true };
    return self.registration.showNotification(title, {
      body,
      tag,
      data: path,
      icon: "assets/[[icon-512.png]]",
      ...sound,
    });
  });
  event.waitUntil(Promise.allSettled([...shown, self.navigator.setAppBadge?.(message.waiting)]));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(new URL(event.notification.data, self.registration.scope).href));
});

async function open(address: string): Promise<unknown> {
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  return windows.find(({ url }) => url === address)?.focus() ?? self.clients.openWindow(address);
}
