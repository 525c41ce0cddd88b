import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { gameClient } from "../../games.ts";
import { api } from "../../net/api.ts";
import type { Room } from "../../net/room.ts";
import { keepSeat } from "../../net/seats.ts";
import type { GameName } from "../../protocol.ts";
import { orToast } from "../../ui/Button.tsx";
import { myName } from "../my-name.ts";
import { navigate, roomPath } from "../router.ts";

/** The room's own page does the rest, over its own socket, where a fault in the connection can be shown. */
let wanted: { room: string; game: GameName } | undefined;

export async function playNow(game: GameName): Promise<void> {
  const name = myName.value || "Guest";
  const granted = await api.createRoom({ name, game });
  keepSeat({ ...granted, name });
  wanted = { room: granted.room, game };
  navigate(roomPath(granted.room));
}

/** Seats the bots and starts the game, if `playNow` made this room. True until that is done. */
export function usePlayNow(room: Room): boolean {
  const settingUp = useSignal(wanted?.room === room.name);
  useEffect(() => {
    if (!settingUp.value) return;
    const { game } = wanted!;
    wanted = undefined;
    orToast(setUp(room, game)).then(() => settingUp.value = false);
  }, []);
  return settingUp.value;
}

async function setUp(room: Room, game: GameName): Promise<void> {
  const { bots, options } = gameClient(game).playNow;
  await Promise.all(bots.map((level) => room.send({ type: "add_bot", level })));
  const seats = room.view.value!.players.filter((player) => player.bot).map((player) => player.seat);
  await room.send({ type: "configure", options: options(seats) });
  await room.send({ type: "start" });
}
