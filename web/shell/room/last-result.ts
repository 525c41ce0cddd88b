import type { Room } from "../../net/room.ts";
import type { RoomView } from "../../protocol.ts";
import type { InRoom } from "./in-room.ts";

/** The last finished game that this page saw. It outlives a visit to the game's own page. */
let seen: RoomView | undefined;

export function keepResult(view: RoomView): void {
  if (view.status === "finished") seen = view;
}

export function lastGame({ room, view }: InRoom): { id: string; ended?: RoomView } | undefined {
  const latest = room.history.value.at(-1);
  const kept = seen?.room === view.room && seen.you === view.you && seen.game_number >= (latest?.game_number ?? 0);
  return kept ? { id: seen!.game_id!, ended: seen } : latest && { id: latest.game_id };
}

/** Whether the room has moved on from a result that can be looked back at. */
export function hasLastResult(room: Room, view: RoomView): boolean {
  return view.status !== "finished" && lastGame({ room, view }) !== undefined;
}
