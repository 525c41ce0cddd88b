/** A room's part in keeping the device's person. Nothing waits for it, since a seat needs no person. */

import { useLayoutEffect } from "preact/hooks";
import { useFetched } from "../../net/fetched.ts";
import { isFirstPlayers, ownSeatIn, tieOldSeats, tieSeat } from "../../net/own-seats.ts";
import { asPerson, ensurePerson, person } from "../../net/person.ts";
import type { Refusal } from "../../net/refusal.ts";
import { forgetSeat, type KeptSeat, seatIn } from "../../net/seats.ts";
import type { RoomView } from "../../protocol.ts";
import { isGuest } from "../my-name.ts";
import { me } from "../room/in-room.ts";

/** Ties the seat to the person. Signing out a seat's other devices may untie it, and shows as a new rejoin code. */
export function useTiedSeat(seat: KeptSeat | undefined, view: RoomView | null): void {
  const name = view && !view.daily && me(view)?.name;
  useFetched(`${name} ${view?.rejoin_code}`, async () => {
    if (!seat || !name || !isFirstPlayers(seat)) return;
    await ensurePerson(name);
    await tieSeat(seat);
    await tieOldSeats();
    if (isGuest(person.peek()!.name) && !isGuest(name)) await asPerson("api/me", { method: "PUT", body: { name } });
  }, { keepTrying: true });
}

/** Renews a token that has stopped working, if the seat is still the person's, or else forgets it. True meanwhile. */
export function useRenewedSeat(seat: KeptSeat | undefined, ended: Refusal | null, sit: (seat: KeptSeat) => void) {
  const lost = ended?.code === "bad_token" || ended?.code === "no_such_room" ? seat : undefined;
  const renewed = useFetched(lost?.token ?? null, async () => {
    if (!lost) return null;
    const own = await ownSeatIn(lost.room);
    if (own?.seat === lost.seat) return { ...seatIn(lost.room), ...own };
    forgetSeat(lost);
    return null;
  }, { keepTrying: true }).answer;
  useLayoutEffect(() => {
    if (renewed) sit(renewed);
  }, [renewed]);
  return Boolean(lost) && renewed !== null;
}
