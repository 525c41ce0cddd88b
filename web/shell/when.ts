import { formatDate } from "../locales/formats.ts";

/** "Fri 25 Dec, 19:05", by this device's clock. */
export function when(time: number): string {
  return formatDate(time, {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "2-digit",
    minute: "2-digit",
  });
}
