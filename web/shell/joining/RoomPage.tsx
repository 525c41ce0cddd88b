import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { claimIn, forgetSeat, keepSeat, type KeptSeat, seatIn, updateSeat } from "../../net/seats.ts";
import { usePlayNow } from "../home/play-now.ts";
import { useRoom } from "../hooks.ts";
import { me } from "../room/place.ts";
import { RoomScreen } from "../room/RoomScreen.tsx";
import { useSeatCookie } from "./cookie.ts";
import { Door } from "./Door.tsx";
import { useMoveLink } from "./moving.ts";
import { Ended, Moving, Opening } from "./waiting.tsx";

/** The share link: finds this tab's seat, or a way to get one. */
export function RoomPage({ name }: { name: string }) {
  const seat = useSignal(useMemo(() => seatIn(name), []));

  function sit(taken: KeptSeat | undefined) {
    if (taken) keepSeat(taken);
    seat.value = taken;
  }

  // The seat that the browser last used becomes this tab's own.
  useLayoutEffect(() => updateSeat(name, {}), []);
  const move = useMoveLink(name, sit);
  return move ? <Moving {...move} /> : <Visit key={seat.value?.token} name={name} seat={seat.value} sit={sit} />;
}

interface VisitProps {
  name: string;
  seat?: KeptSeat;
  sit(seat: KeptSeat | undefined): void;
}

function Visit({ name, seat, sit }: VisitProps) {
  const room = useRoom(name, { token: seat?.token });
  const lookingForSeat = useSeatCookie(name, seat, sit);
  const settingUp = usePlayNow(room);
  const view = room.view.value;
  const ended = room.ended.value;
  const myName = view && me(view)?.name;
  const choseToWatch = useSignal(false);
  // Decided once, so that a game's start does not snatch away a half-typed name, nor its end the final scores.
  const watchAtOnce = useMemo(() => view?.status === "playing" && !claimIn(name), [view === null]);

  useEffect(() => {
    if (seat && (ended?.code === "bad_token" || ended?.code === "no_such_room")) forgetSeat(seat);
  }, [ended]);
  useLayoutEffect(() => {
    if (myName) updateSeat(name, { name: myName });
  }, [myName]);

  if (lookingForSeat) return <Opening room={room} />;
  if (ended?.code === "room_locked") return <Door name={name} onSeat={sit} />;
  if (ended) return <Ended name={name} reason={ended} onJoinAgain={() => sit(undefined)} />;
  if (!view || settingUp) return <Opening room={room} title={settingUp ? "Waking the bots" : undefined} />;
  if (!seat && !watchAtOnce && !choseToWatch.value) {
    return <Door name={name} view={view} onSeat={sit} onWatch={() => choseToWatch.value = true} />;
  }
  return <RoomScreen room={room} view={view} onSeat={sit} />;
}
