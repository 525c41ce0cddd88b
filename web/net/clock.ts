import { signal } from "@preact/signals";

const TICK_MS = 250;
// A smaller difference is the network's jitter, and following it would make countdowns stutter.
const TOLERANCE_MS = 300;

// From the page's monotonic clock, which runs on when the device's is set. The device's is only the first guess.
let offset = Date.now() - performance.now();

/** The server's clock, in Unix milliseconds. Whatever reads it renders four times a second, so keep that part small. */
export const now = signal(Date.now());

function tick(): void {
  now.value = Math.round(performance.now() + offset);
}

setInterval(tick, TICK_MS);

export function syncClock(serverNow: number): void {
  const measured = serverNow - performance.now();
  if (measured > offset || offset - measured > TOLERANCE_MS) offset = measured;
  tick();
}

export function secondsUntil(time: number): number {
  return Math.max(0, Math.ceil((time - now.value) / 1000));
}
