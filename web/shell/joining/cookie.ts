/** Safari drops a site's storage after a week away, but not a cookie that the server set. One keeps each room's seat. */

import { useLayoutEffect } from "preact/hooks";
import { api } from "../../net/api.ts";
import { useFetched } from "../../net/fetched.ts";
import { ownSeatIn, unlessFinal } from "../../net/own-seats.ts";
import { claimIn, type KeptSeat, lostSeatIn } from "../../net/seats.ts";

async function seatFromCookie(typed: string): Promise<KeptSeat> {
  // The cookie belongs to the address with the room's name as the server spells it.
  const { room } = await api.room(typed);
  // Storage was lost, so tell the player of every sign-in again.
  return { ...await api.cookieSeat(room), noticedAt: 0 };
}

/** Renews the cookie of a seat, or looks for one: in the cookie, then among the person's. True while it is looking. */
export function useSeatCookie(room: string, seat: KeptSeat | undefined, sit: (seat: KeptSeat) => void): boolean {
  const wanted = !seat && !lostSeatIn(room) && !claimIn(room);
  const found = useFetched(room, async () => {
    if (seat) await api.setCookie(seat.room, seat.token).catch(unlessFinal);
    return wanted ? await seatFromCookie(room).catch(unlessFinal) ?? ownSeatIn(room) : null;
  }, { keepTrying: true }).answer;
  useLayoutEffect(() => {
    if (found) sit(found);
  }, [found]);
  return wanted && found !== null;
}
