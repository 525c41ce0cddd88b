import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { api } from "../../net/api.ts";
import { messageOf } from "../../net/refusal.ts";
import { forgetSeat, keepSeat, type KeptSeat, seatIn } from "../../net/seats.ts";
import { toast } from "../../ui/announce.tsx";
import { usePlayNow } from "../home/play-now.ts";
import { useRoom } from "../hooks.ts";
import { RoomScreen } from "../room/RoomScreen.tsx";
import { fragment, wipeFragment } from "../router.ts";
import { Door } from "./Door.tsx";
import { Ended, Opening } from "./waiting.tsx";

/** The share link: finds this tab's seat, or a way to get one. */
export function RoomPage({ name }: { name: string }) {
  const seat = useSignal(useMemo(() => seatIn(name), []));
  const moving = useSignal(fragment().has("code"));

  function sit(taken: KeptSeat | undefined) {
    if (taken) keepSeat(taken);
    seat.value = taken;
  }

  /** Follow a "move to my phone" link, which carries a name and its rejoin code. */
  async function moveIn() {
    const link = fragment();
    const player = link.get("name") ?? "";
    if (!link.has("code")) return;
    wipeFragment();
    try {
      sit({ ...await api.takeSeat(name, { name: player, rejoin_code: link.get("code") }), name: player });
    } catch (error) {
      toast(messageOf(error));
    }
    moving.value = false;
  }

  useEffect(() => {
    sit(seat.value);
    moveIn();
    addEventListener("hashchange", moveIn);
    return () => removeEventListener("hashchange", moveIn);
  }, []);

  return moving.value ? <Opening /> : <Visit key={seat.value?.token} name={name} seat={seat.value} sit={sit} />;
}

interface VisitProps {
  name: string;
  seat?: KeptSeat;
  sit(seat: KeptSeat | undefined): void;
}

function Visit({ name, seat, sit }: VisitProps) {
  const room = useRoom(name, { token: seat?.token });
  const settingUp = usePlayNow(room);
  const view = room.view.value;
  const ended = room.ended.value;
  const choseToWatch = useSignal(false);
  // Decided once, so that a game's start does not snatch away a half-typed name, nor its end the final scores.
  const cameLate = useMemo(() => view?.status === "playing", [view === null]);

  useEffect(() => {
    if (seat && (ended?.code === "bad_token" || ended?.code === "no_such_room")) forgetSeat(seat);
  }, [ended]);

  if (ended?.code === "room_locked") return <Door name={name} onSeat={sit} />;
  if (ended) return <Ended name={name} reason={ended} onJoinAgain={() => sit(undefined)} />;
  if (!view || settingUp) return <Opening room={room} title={settingUp ? "Waking the bots" : undefined} />;
  if (!seat && !cameLate && !choseToWatch.value) {
    return <Door name={name} view={view} onSeat={sit} onWatch={() => choseToWatch.value = true} />;
  }
  return <RoomScreen room={room} view={view} onSeat={sit} />;
}
