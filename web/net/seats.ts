import type { SeatGranted } from "../protocol.ts";
import { recall, remember } from "../ui/stored.ts";

/** The browser keeps every seat that it was given; each tab remembers which of them is its own. */
export interface KeptSeat extends SeatGranted {
  name: string;
  /** The server's time up to which this device knows of other devices that opened the seat. */
  noticedAt?: number;
}

const MOST_KEPT = 30;

const keyOf = (room: string) => room.normalize("NFKC").trim().toLowerCase();
const tabKey = (room: string) => `seat.${keyOf(room)}`;

/** The most recently used first. */
export function keptSeats(room?: string): KeptSeat[] {
  return recall<KeptSeat[]>("seats", []).filter((seat) => !room || keyOf(seat.room) === keyOf(room));
}

// Stands in for the tab's storage where the browser forbids it.
let lastKept: KeptSeat | undefined;

/** False once the tab has lost its seat, after which it must not slip into another tab's. */
function seatOfTab(room: string): KeptSeat | false | undefined {
  return recall<KeptSeat | false | undefined>(tabKey(room), undefined, "sessionStorage");
}

/** This tab's seat in a room or, if it never had one, the one that the browser last used there. */
export function seatIn(room: string): KeptSeat | undefined {
  if (lastKept && keyOf(lastKept.room) === keyOf(room)) return lastKept;
  return (seatOfTab(room) ?? keptSeats(room)[0]) || undefined;
}

export function keepSeat(seat: KeptSeat): void {
  const others = keptSeats().filter((other) => other.room !== seat.room || other.seat !== seat.seat);
  remember("seats", [seat, ...others].slice(0, MOST_KEPT));
  remember(tabKey(seat.room), seat, "sessionStorage");
  lastKept = seat;
}

export function forgetSeat(seat: KeptSeat): void {
  remember("seats", keptSeats().filter((other) => other.token !== seat.token));
  const own = seatOfTab(seat.room);
  if (own && own.token === seat.token) remember(tabKey(seat.room), false, "sessionStorage");
  if (lastKept?.token === seat.token) lastKept = undefined;
}
