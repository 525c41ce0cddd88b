import { api } from "../../net/api.ts";
import { codeOf } from "../../net/refusal.ts";
import { forgetSeat, type KeptSeat } from "../../net/seats.ts";

/** The seat's room as it is now, or null if the seat is gone. */
export async function lookUp(seat: KeptSeat) {
  const summary = await api.room(seat.room, seat.token).catch((error) => {
    if (codeOf(error) !== "no_such_room") throw error;
  });
  if (summary?.you) return { seat, summary };
  forgetSeat(seat);
  return null;
}
