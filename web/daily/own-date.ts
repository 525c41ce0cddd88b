/** The player's own date: the server's time, in the device's time zone. */

import { computed, signal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { formatDate } from "../locales/formats.ts";
import { now, syncClock } from "../net/clock.ts";
import { useFetched } from "../net/fetched.ts";
import { refreshMe } from "../net/person.ts";
import { unreachable } from "../net/refusal.ts";
import { addDays, dateAt } from "./dates.ts";

const REFRESH_MS = 60_000;
const TIMEOUT_MS = 10_000;
/** How far back a visitor with no person is offered. The server allows a little more. */
const DAYS_BACK = 365;

/** The oldest date that can be played. Until the server has said, its time is not known either. */
export const firstDate = signal<string | undefined>(undefined);

/** A guess from the device's clock until `syncToday`, or a room, has had the server's. */
export const today = computed(() => dateAt(now.value));

/** For a visitor with no person, from the header that every answer has. */
async function serverTime(): Promise<number> {
  const answer = await fetch("api/server", { cache: "no-store", signal: AbortSignal.timeout(TIMEOUT_MS) })
    .catch(() => null);
  if (!answer?.ok) throw unreachable();
  return Date.parse(answer.headers.get("date")!) || now.peek();
}

/** Asks for the time, and for the person's tries and streaks. It creates nobody. */
export async function syncToday(): Promise<void> {
  const me = await refreshMe();
  if (!me) syncClock(await serverTime());
  firstDate.value = me?.first_date ?? addDays(today.value, -DAYS_BACK);
}

/** Asks now, at midnight, once a minute, and on coming back to the page: a sleeping phone's timers stand still. */
export function useKeptFresh(ask: () => Promise<unknown>, key = ""): void {
  const round = useSignal(0);
  useFetched(`${key} ${today.value} ${round.value}`, ask, { keepTrying: true });
  useEffect(() => {
    const again = () => document.hidden || round.value++;
    const timer = setInterval(again, REFRESH_MS);
    document.addEventListener("visibilitychange", again);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", again);
    };
  }, []);
}

/** "Fri 25 Dec", unless other parts are asked for. */
export function dateText(
  date: string,
  parts: Intl.DateTimeFormatOptions = { weekday: "short", day: "numeric", month: "short" },
): string {
  return formatDate(Date.parse(date), { ...parts, timeZone: "UTC" });
}
