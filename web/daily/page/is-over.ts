import { useComputed } from "@preact/signals";
import { now } from "../../net/clock.ts";
import { endEverywhere } from "../dates.ts";

/** Whether this date has ended everywhere. It renders when that changes, and not at each tick. */
export function useIsOver(date: string): boolean {
  return useComputed(() => now.value >= endEverywhere(date)).value;
}
