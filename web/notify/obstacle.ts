import { signal } from "@preact/signals";

export type Obstacle = "plainHttp" | "homeScreen" | "unsupported" | "denied";

function find(): Obstacle | null {
  if (!isSecureContext) return "plainHttp";
  if (!("serviceWorker" in navigator && "PushManager" in globalThis && "Notification" in globalThis)) {
    // An iPad says that it is a Mac, and no Mac has a touch screen.
    const onIos = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
    return onIos && !matchMedia("(display-mode: standalone)").matches ? "homeScreen" : "unsupported";
  }
  return Notification.permission === "denied" ? "denied" : null;
}

/** Why this browser cannot have notifications, or null if it can. */
export const obstacle = signal<Obstacle | null>(null);
export const permitted = signal(false);

export function lookAgain(): void {
  obstacle.value = find();
  permitted.value = !obstacle.peek() && Notification.permission === "granted";
}

lookAgain();
// Permission is changed in the browser's or the phone's settings, away from the page.
for (const back of ["focus", "visibilitychange"]) addEventListener(back, lookAgain);
