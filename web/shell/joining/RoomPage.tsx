import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { gameClient } from "../../games/registry.ts";
import { claimIn, keepSeat, type KeptSeat, seatIn, updateSeat } from "../../net/seats.ts";
import { usePlayNow } from "../home/play-now.ts";
import { t } from "../messages.ts";
import { me } from "../room/in-room.ts";
import { RoomScreen } from "../room/RoomScreen.tsx";
import { useRoom } from "../use-room.ts";
import { useSeatCookie } from "./cookie.ts";
import { JoinPage } from "./JoinPage.tsx";
import { useRenewedSeat, useTiedSeat } from "./own-seat.ts";
import { useRejoinLink } from "./rejoin-link.ts";
import { Ended, Opening, Rejoining } from "./waiting.tsx";

/** The share link: finds this tab's seat, or a way to get one. */
export function RoomPage({ name }: { name: string }) {
  const seat = useSignal(useMemo(() => seatIn(name), []));
  // Each sitting connects afresh, since a renewed token may be the one that was refused.
  const sittings = useRef(0);

  function sit(taken: KeptSeat | undefined) {
    if (taken) keepSeat(taken);
    if (taken || seat.peek()) sittings.current++;
    seat.value = taken;
  }

  // The seat that the browser last used becomes this tab's own.
  useLayoutEffect(() => updateSeat(name, {}), []);
  const rejoin = useRejoinLink(name, sit);
  return rejoin
    ? <Rejoining {...rejoin} />
    : <ConnectedRoom key={sittings.current} name={name} seat={seat.value} sit={sit} />;
}

interface ConnectedRoomProps {
  name: string;
  seat?: KeptSeat;
  sit(seat: KeptSeat | undefined): void;
}

function ConnectedRoom({ name, seat, sit }: ConnectedRoomProps) {
  const room = useRoom(name, { token: seat?.token });
  const lookingForSeat = useSeatCookie(name, seat, sit);
  const settingUp = usePlayNow(room);
  const view = room.view.value;
  const ended = room.ended.value;
  const myName = view && me(view)?.name;
  const choseToWatch = useSignal(false);
  // Decided once. Otherwise a game's start would hide the join form, and its end would hide the scores.
  const watchAtOnce = useMemo(() => view?.status === "playing" && !claimIn(name), [view === null]);

  const renewing = useRenewedSeat(seat, ended, sit);
  useTiedSeat(seat, view);
  useLayoutEffect(() => {
    if (myName) updateSeat(name, { name: myName });
  }, [myName]);

  if (lookingForSeat || renewing) return <Opening room={room} />;
  if (ended?.code === "room_locked") return <JoinPage name={name} onSeat={sit} />;
  if (ended) return <Ended name={name} reason={ended} onJoinAgain={() => sit(undefined)} />;
  if (!view || settingUp) {
    const solo = Boolean(seat?.botsOf && gameClient(seat.botsOf).solo);
    return <Opening room={room} title={settingUp ? t("playNow.settingUp", { solo }) : undefined} />;
  }
  if (!seat && !watchAtOnce && !choseToWatch.value) {
    return <JoinPage name={name} view={view} onSeat={sit} onWatch={() => choseToWatch.value = true} />;
  }
  return <RoomScreen room={room} view={view} onSeat={sit} />;
}
