import { secondsUntil } from "../net/clock.ts";
import { classes } from "./classes.ts";

const URGENT_SECONDS = 10;

/** Minutes and seconds until a time on the server's clock. */
export function Countdown({ until }: { until: number }) {
  const seconds = secondsUntil(until);
  return (
    <span class={classes("countdown", seconds <= URGENT_SECONDS && "urgent")} role="timer">
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
    </span>
  );
}
