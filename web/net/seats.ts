import { signal } from "@preact/signals";
import type { ClaimMade, GameName, SeatGranted } from "../protocol.ts";
import { recall, remember } from "../ui/stored.ts";

/** The browser keeps every seat that it was given; each tab remembers which of them is its own. */
export interface KeptSeat extends SeatGranted {
  name: string;
  /** A second player took it on this device, so it is not the device's person's. */
  second?: boolean;
  /** The player has been told of every sign-in to this seat up to this server time. */
  noticedAt?: number;
  /** Whether the player knows that they run the room, and that they sit out. */
  knowsOwner?: boolean;
  knowsSittingOut?: boolean;
  /** Play now made the room, which has only this game's bots in it. */
  botsOf?: GameName;
  /** The page's language when it made that room. Without one, English. */
  madeIn?: string;
  /** The bots and options that Play now last gave that room, as JSON. */
  botSetup?: string;
}

/** A request for a seat, on which the players have yet to vote, or that waits at the door. */
export interface KeptClaim extends SeatGranted, Partial<Omit<ClaimMade, keyof SeatGranted>> {
  name: string;
}

const MOST_KEPT = 30;

const keyOf = (room: string) => room.normalize("NFKC").trim().toLowerCase();
const tabKey = (room: string) => `seat.${keyOf(room)}`;

/** The most recently used first. */
export function keptSeats(room?: string): KeptSeat[] {
  return recall<KeptSeat[]>("seats", []).filter((seat) => !room || keyOf(seat.room) === keyOf(room));
}

// In memory too, since a browser may forbid sessionStorage.
const lastKept = signal<KeptSeat | undefined>(undefined);

/** False once the tab has lost its seat, so that it does not then take another tab's. */
function seatOfTab(room: string): KeptSeat | false | undefined {
  return recall<KeptSeat | false | undefined>(tabKey(room), undefined, "sessionStorage");
}

export function lostSeatIn(room: string): boolean {
  return seatOfTab(room) === false;
}

/** Lets the tab look for a seat in a room where it has lost one. */
export function lookAgainIn(room: string): void {
  remember(tabKey(room), undefined, "sessionStorage");
}

/** This tab's seat in a room or, if it never had one, the one that the browser last used there. */
export function seatIn(room: string): KeptSeat | undefined {
  if (lastKept.value && keyOf(lastKept.value.room) === keyOf(room)) return lastKept.value;
  return (seatOfTab(room) ?? keptSeats(room)[0]) || undefined;
}

export function keepSeat(seat: KeptSeat): void {
  const others = keptSeats().filter((other) => other.room !== seat.room || other.seat !== seat.seat);
  remember("seats", [seat, ...others].slice(0, MOST_KEPT));
  remember(tabKey(seat.room), seat, "sessionStorage");
  lastKept.value = seat;
}

export function updateSeat(room: string, changes: Partial<KeptSeat>): void {
  const seat = seatIn(room);
  if (seat) keepSeat({ ...seat, ...changes });
}

export function replaceToken(old: KeptSeat, token: string): void {
  const renewed = (seat: KeptSeat) => seat.token === old.token ? { ...seat, token } : seat;
  remember("seats", keptSeats().map(renewed));
  const own = seatOfTab(old.room);
  if (own) remember(tabKey(old.room), renewed(own), "sessionStorage");
  lastKept.value &&= renewed(lastKept.value);
}

export function forgetSeat(seat: KeptSeat): void {
  remember("seats", keptSeats().filter((other) => other.token !== seat.token));
  const own = seatOfTab(seat.room);
  if (own && own.token === seat.token) remember(tabKey(seat.room), false, "sessionStorage");
  if (lastKept.value?.token === seat.token) lastKept.value = undefined;
}

const storedClaims = () => recall<KeptClaim[]>("claims", []);
const claims = signal(storedClaims());

export function claimIn(room: string): KeptClaim | undefined {
  return claims.value.find((claim) => keyOf(claim.room) === keyOf(room));
}

/** Kept by the browser, not the tab: the answer may take a day. */
export function keepClaim(room: string, claim: KeptClaim | null): void {
  const others = storedClaims().filter((other) => keyOf(other.room) !== keyOf(room));
  claims.value = claim ? [claim, ...others] : others;
  remember("claims", claims.value);
}
