import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { gameClient } from "../../games/registry.ts";
import { language } from "../../locales/language.ts";
import type { Room } from "../../net/room.ts";
import { keepSeat, type KeptSeat, keptSeats, seatIn, updateSeat } from "../../net/seats.ts";
import type { GameName, RoomView } from "../../protocol.ts";
import { toast } from "../../ui/announce.tsx";
import { orToast } from "../../ui/Button.tsx";
import { everyone } from "../../ui/Name.tsx";
import { t } from "../messages.ts";
import { myName } from "../my-name.ts";
import { me, sitOut } from "../room/in-room.ts";
import { navigate, roomPath } from "../router.ts";
import { createRoom } from "./create-room.ts";
import { lookUp } from "./look-up.ts";

/** Passed to the room's page, which sets the game up because it can show a connection fault. */
let wanted: { room: string; game: GameName } | undefined;

/** A device has one room of bots for each game and page language, and goes back to it. */
export async function playNow(game: GameName): Promise<void> {
  const kept = keptSeats().find((seat) => seat.botsOf === game && (seat.madeIn ?? "en") === language);
  const seat = (kept && (await lookUp(kept))?.seat) ?? await newRoom(game);
  keepSeat(seat);
  wanted = { room: seat.room, game };
  navigate(roomPath(seat.room));
}

async function newRoom(game: GameName): Promise<KeptSeat> {
  const name = myName.value || t("playNow.guest");
  return { ...await createRoom({ name, game }), name, noticedAt: 0, botsOf: game, madeIn: language };
}

function onlyBotsOf(game: GameName, view: RoomView): boolean {
  return view.game === game && everyone(view).every((player) => player.bot || player.seat === view.you);
}

/** Seats the bots and starts the game, if `playNow` led to this room. True until that is done. */
export function usePlayNow(room: Room): boolean {
  const settingUp = useSignal(wanted?.room === room.name);
  const view = room.view.value;
  const botsOf = seatIn(room.name)?.botsOf;
  // With a friend in it, or set up for another game, it is a room like any other.
  const outgrown = Boolean(view && botsOf && !onlyBotsOf(botsOf, view));

  useLayoutEffect(() => {
    if (outgrown) updateSeat(room.name, { botsOf: undefined });
  }, [outgrown]);
  useLayoutEffect(() => {
    if (!settingUp.value || !view || !wanted) return;
    const { game } = wanted;
    wanted = undefined;
    orToast(outgrown ? playNow(game) : setUp(room, view)).then(() => settingUp.value = false);
  }, [view === null]);
  return settingUp.value;
}

async function setUp(room: Room, view: RoomView): Promise<void> {
  const { solo, playNow: { bots, options } } = gameClient(view.game);
  if (view.status === "playing") return solo ? undefined : toast(t("playNow.stillOn"));
  const botSeats = () => room.view.value!.players.filter((player) => player.bot).map((player) => player.seat);
  const botSetup = JSON.stringify([bots, options([])]);
  if (me(view)?.sitting_out) await sitOut(room, false);
  // The player's own changes are kept, unless they stop the game or the room was set up by another release.
  if (seatIn(room.name)?.botSetup !== botSetup || room.view.value!.cannot_start || botSeats().length === 0) {
    await Promise.all(bots.slice(botSeats().length).map((level) => room.send({ type: "add_bot", level })));
    await room.send({ type: "configure", options: options(botSeats()) });
    updateSeat(room.name, { botSetup });
  }
  await room.send({ type: "start" });
}
