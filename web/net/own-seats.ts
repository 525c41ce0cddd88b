/** The seats of this device's person, which their key opens on any device. */

import type { HeldSeat } from "../protocol.ts";
import { recall, remember } from "../ui/stored.ts";
import { asPerson, person, personKey, refreshMe } from "./person.ts";
import { codeOf } from "./refusal.ts";
import { type KeptSeat, keptSeats } from "./seats.ts";

const SEATS = "api/me/seats";

/** For `catch`: null in place of a refusal that another try would only repeat. */
export function unlessFinal(error: unknown): null {
  if (codeOf(error) === "unavailable" || codeOf(error) === "rate_limited") throw error;
  return null;
}

/** The person's seat in a room, if they have one. */
export async function ownSeatIn(room: string): Promise<HeldSeat | null> {
  return await personKey() ? asPerson<HeldSeat>(SEATS, { body: { room } }).catch(unlessFinal) : null;
}

/** Release 1 did not mark a second player's seat, so of two in one room the earlier is taken for the person's. */
export function isFirstPlayers(seat: KeptSeat): boolean {
  const order = (kept: KeptSeat) => Number(kept.seat.slice(1));
  return !seat.second && !keptSeats(seat.room).some((other) => !other.second && order(other) < order(seat));
}

/** Makes the seat the person's, unless they have another in that room. The server also learns that the token is theirs. */
export async function tieSeat({ room, seat, token }: KeptSeat): Promise<void> {
  if (person.peek()?.rooms.some((own) => own.room === room && own.seat !== seat)) return;
  await asPerson(SEATS, { body: { room, token } }).catch(unlessFinal);
}

/** Once for each person, ties the seats that the browser held before it had them. */
export async function tieOldSeats(): Promise<void> {
  if (!person.peek() || recall("seatsTied", false)) return;
  const seats = keptSeats().filter(isFirstPlayers);
  for (const seat of seats) await tieSeat(seat);
  remember("seatsTied", true);
  if (seats.length > 0) await refreshMe();
}
