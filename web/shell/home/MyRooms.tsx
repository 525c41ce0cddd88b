import { gameClient } from "../../games.ts";
import { keepSeat, type KeptSeat, keptSeats } from "../../net/seats.ts";
import { Icon } from "../../ui/Icon.tsx";
import { Avatar } from "../../ui/Name.tsx";
import { useLoaded } from "../hooks.ts";
import { roomPath } from "../router.ts";
import { Verbatim } from "../Verbatim.tsx";
import { lookUp } from "./look-up.ts";

const MOST_SHOWN = 5;
const STATUS = { lobby: "in the lobby", playing: "game in progress", finished: "game over" };

/** Rooms with friends come first, and rooms of bots never crowd them out. */
function seatsToShow(): KeptSeat[] {
  const seats = keptSeats();
  return [...seats.filter((seat) => !seat.botsOf).slice(0, MOST_SHOWN), ...seats.filter((seat) => seat.botsOf)];
}

export function MyRooms() {
  const found = useLoaded(() => Promise.all(seatsToShow().map(lookUp)));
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
                <small>{gameClient(summary.game).title}{seat.botsOf && " with bots"}, {STATUS[summary.status]}</small>
              </span>
              <Icon name="next" />
            </a>
          </li>
        ))}
      </ul>
    </nav>
  );
}
