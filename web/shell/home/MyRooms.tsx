import { useSignal } from "@preact/signals";
import { gameClient } from "../../games/registry.ts";
import { useFetched } from "../../net/fetched.ts";
import { keepSeat, keptSeats } from "../../net/seats.ts";
import { Button } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Avatar } from "../../ui/Name.tsx";
import { rich, t } from "../messages.ts";
import { roomPath } from "../router.ts";
import { lookUp } from "./look-up.ts";

const MOST_SHOWN = 5;

export function MyRooms() {
  const showAll = useSignal(false);
  // A game for one is resumed from its own card.
  const seats = keptSeats().filter(({ botsOf }) => !(botsOf && gameClient(botsOf).solo));
  const withFriends = seats.filter((seat) => !seat.botsOf);
  // Rooms with friends come first, and rooms of bots never crowd them out.
  const shown = [
    ...(showAll.value ? withFriends : withFriends.slice(0, MOST_SHOWN)),
    ...seats.filter((seat) => seat.botsOf),
  ];
  const found = useFetched(String(showAll.value), () => Promise.all(shown.map(lookUp)), { keepTrying: true }).answer;
  const rooms = found?.filter((room) => room !== null);
  const more = shown.length < seats.length;
  if (!rooms || (rooms.length === 0 && !more)) return null;
  return (
    <nav aria-labelledby="my-rooms">
      <h2 id="my-rooms" class="eyebrow">{t("myRooms.title")}</h2>
      <ul class="plain-list rows">
        {rooms.map(({ seat, summary }) => (
          <li key={seat.token}>
            <a class="row" href={roomPath(seat.room)} onClick={() => keepSeat(seat)}>
              <Avatar of={seat} />
              <span class="row-text">
                {rich("myRooms.seat", { room: { name: seat.room }, who: seat })}
                <small>
                  {t("myRooms.status", {
                    title: gameClient(summary.game).title,
                    bots: Boolean(seat.botsOf),
                    status: summary.status,
                  })}
                </small>
              </span>
              <Icon name="next" />
            </a>
          </li>
        ))}
      </ul>
      {more && <Button kind="quiet" small onClick={() => showAll.value = true}>{t("myRooms.older")}</Button>}
    </nav>
  );
}
