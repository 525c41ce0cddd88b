import { useSignal } from "@preact/signals";
import { gameClient } from "../../games/registry.ts";
import { keepSeat, keptSeats } from "../../net/seats.ts";
import { Button } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Avatar } from "../../ui/Name.tsx";
import { useLoaded } from "../hooks.ts";
import { roomPath } from "../router.ts";
import { Verbatim } from "../Verbatim.tsx";
import { lookUp } from "./look-up.ts";

const MOST_SHOWN = 5;
const STATUS = { lobby: "in the lobby", playing: "game in progress", finished: "game over" };

export function MyRooms() {
  const showAll = useSignal(false);
  const seats = keptSeats();
  const withFriends = seats.filter((seat) => !seat.botsOf);
  // Rooms with friends come first, and rooms of bots never crowd them out.
  const shown = [
    ...(showAll.value ? withFriends : withFriends.slice(0, MOST_SHOWN)),
    ...seats.filter((seat) => seat.botsOf),
  ];
  const found = useLoaded(() => Promise.all(shown.map(lookUp)), String(showAll.value));
  const rooms = found?.filter((room) => room !== null);
  const more = shown.length < seats.length;
  if (!rooms || (rooms.length === 0 && !more)) return null;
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
      {more && <Button kind="quiet" small onClick={() => showAll.value = true}>Older rooms</Button>}
    </nav>
  );
}
