import { keepSeat, keptSeats, lookAgainIn } from "../../net/seats.ts";
import type { MyRoom } from "../../protocol.ts";
import { roomPath } from "../router.ts";

/** A link's attributes. A device may hold several seats in the room, or have yet to open this one. */
export function linkTo({ room, seat }: MyRoom) {
  const kept = keptSeats(room).find((each) => each.seat === seat);
  return { href: roomPath(room), onClick: () => kept ? keepSeat(kept) : lookAgainIn(room) };
}
