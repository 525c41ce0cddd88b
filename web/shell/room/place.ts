import type { Room } from "../../net/room.ts";
import type { PlayerView, RoomView } from "../../protocol.ts";
import { everyone } from "../../ui/Name.tsx";

export interface InRoom {
  room: Room;
  view: RoomView;
}

export function me(view: RoomView): PlayerView | undefined {
  return everyone(view).find((player) => player.seat === view.you);
}

export function iOwn(view: RoomView): boolean {
  return view.you !== null && view.you === view.owner;
}

export function isAwaited(view: RoomView, seat: string | null): boolean {
  return view.waiting.some((wait) => wait.seats.includes(seat!));
}

export function hasTeams(view: RoomView): boolean {
  return view.options.teams === true;
}
