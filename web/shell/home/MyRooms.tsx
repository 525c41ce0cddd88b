import { useSignal } from "@preact/signals";
import { gameClient } from "../../games/registry.ts";
import { useFetched } from "../../net/fetched.ts";
import { tieOldSeats } from "../../net/own-seats.ts";
import { person, refreshMe } from "../../net/person.ts";
import { keepSeat, type KeptSeat, keptSeats, lookAgainIn } from "../../net/seats.ts";
import type { MyRoom } from "../../protocol.ts";
import { Button } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Avatar } from "../../ui/Name.tsx";
import { rich, t } from "../messages.ts";
import { roomPath } from "../router.ts";
import { roomsWithNews } from "../waiting-games.ts";
import { lookUp } from "./look-up.ts";

const MOST_SHOWN = 5;

interface Listed extends Pick<MyRoom, "room" | "seat" | "game" | "status"> {
  /** Missing if the seat is the person's and this device has yet to open it. */
  kept?: KeptSeat;
}

/** The seats that this browser holds, and its person's. */
export function MyRooms() {
  const showAll = useSignal(false);
  const most = showAll.value ? Infinity : MOST_SHOWN;
  useFetched("me", () => refreshMe().then(tieOldSeats), { keepTrying: true });
  // A game for one is resumed from its own card.
  const own = person.value?.rooms.filter(({ game }) => !gameClient(game).solo) ?? [];
  const ownRoom = (seat: KeptSeat) => own.find((room) => room.room === seat.room && room.seat === seat.seat);

  const seats = keptSeats().filter(({ botsOf }) => !(botsOf && gameClient(botsOf).solo));
  const withFriends = seats.filter((seat) => !seat.botsOf);
  const asked = [...withFriends.slice(0, most), ...seats.filter((seat) => seat.botsOf)];
  const found = useFetched(String(most), () => Promise.all(asked.map(lookUp)), { keepTrying: true }).answer;
  if (!found || person.value === undefined) return null;

  const here = found.filter((each) => each !== null).map(({ seat, summary: { game, status } }): Listed => (
    { ...seat, game, status, kept: seat }
  ));
  const elsewhere = own.filter((room) => !here.some(({ kept }) => ownRoom(kept!) === room));
  const underYourTurn = ({ room, seat }: Listed) =>
    roomsWithNews.value.some((each) => each.room === room && each.seat === seat);
  // Rooms with friends come first. Rooms of bots never crowd them out.
  const friends = [...here.filter(({ kept }) => !kept!.botsOf), ...elsewhere].filter((room) => !underYourTurn(room));
  const rooms = [...friends.slice(0, most), ...here.filter(({ kept }) => kept!.botsOf)];
  const more = Math.max(withFriends.length, friends.length) > most;
  if (rooms.length === 0 && !more) return null;
  return (
    <nav aria-labelledby="my-rooms">
      <h2 id="my-rooms" class="eyebrow">{t("myRooms.title")}</h2>
      <ul class="plain-list rows">
        {rooms.map((room) => <Row key={room.room + room.seat} {...room} />)}
      </ul>
      {more && <Button kind="quiet" small onClick={() => showAll.value = true}>{t("myRooms.older")}</Button>}
    </nav>
  );
}

function Row({ room, seat, game, status, kept }: Listed) {
  const who = kept ?? { seat, name: person.value!.name };
  return (
    <li>
      <a class="row" href={roomPath(room)} onClick={() => kept ? keepSeat(kept) : lookAgainIn(room)}>
        <Avatar of={who} />
        <span class="row-text">
          {kept ? rich("myRooms.seat", { room: { name: room }, who }) : rich("myRooms.room", { room: { name: room } })}
          <small>{t("myRooms.status", { title: gameClient(game).title, bots: Boolean(kept?.botsOf), status })}</small>
        </span>
        <Icon name="next" />
      </a>
    </li>
  );
}
