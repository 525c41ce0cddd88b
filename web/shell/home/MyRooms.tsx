import { gameClient } from "../../games.ts";
import { api } from "../../net/api.ts";
import { codeOf } from "../../net/refusal.ts";
import { forgetSeat, keepSeat, type KeptSeat, keptSeats } from "../../net/seats.ts";
import { Icon } from "../../ui/Icon.tsx";
import { Avatar } from "../../ui/Name.tsx";
import { useLoaded } from "../hooks.ts";
import { roomPath } from "../router.ts";
import { Verbatim } from "../Verbatim.tsx";

const MOST_SHOWN = 5;
const STATUS = { lobby: "in the lobby", playing: "game in progress", finished: "game over" };

/** The seat's room as it is now, or null if the seat is gone. */
async function lookUp(seat: KeptSeat) {
  const summary = await api.room(seat.room, seat.token).catch((error) => {
    if (codeOf(error) !== "no_such_room") throw error;
  });
  if (summary?.you) return { seat, summary };
  forgetSeat(seat);
  return null;
}

export function MyRooms() {
  const found = useLoaded(() => Promise.all(keptSeats().slice(0, MOST_SHOWN).map(lookUp)));
  const rooms = found?.filter((room) => room !== null);
  if (!rooms?.length) return null;
  return (
    <nav aria-labelledby="my-rooms">
      <h2 id="my-rooms" class="eyebrow">Your rooms</h2>
      <ul class="plain-list rows">
        {rooms.map(({ seat, summary }) => (
          <li key={seat.token}>
            <a class="row" href={roomPath(seat.room)} onClick={() => keepSeat(seat)}>
              <Avatar of={seat} />
              <span class="row-text">
                <b>
                  <Verbatim>{seat.room}</Verbatim>
                </b>{" "}
                as <Verbatim>{seat.name}</Verbatim>
                <small>{gameClient(summary.game).title}, {STATUS[summary.status]}</small>
              </span>
              <Icon name="next" />
            </a>
          </li>
        ))}
      </ul>
    </nav>
  );
}
