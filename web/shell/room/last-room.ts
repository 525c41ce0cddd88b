import { useLayoutEffect } from "preact/hooks";
import type { Room } from "../../net/room.ts";
import { seatIn } from "../../net/seats.ts";
import type { RoomView } from "../../protocol.ts";
import { recall, remember } from "../../ui/stored.ts";

/** The room that this tab was last in, and the games that it linked to. A game's record does not name its room. */
interface LastRoom {
  room: string;
  games: string[];
}

export const lastRoom = () => recall<LastRoom | null>("trail", null, "sessionStorage");

export function useRememberRoom(room: Room, view: RoomView): void {
  const past = room.history.value;
  useLayoutEffect(() => {
    const before = lastRoom();
    const games = new Set(before?.room === view.room ? before.games : []);
    for (const { game_id } of [...past, view]) if (game_id) games.add(game_id);
    remember("trail", { room: view.room, games: [...games] }, "sessionStorage");
  }, [past, view.game_id]);
}

/** This tab's seat in the room where a game was played, if it came from there. */
export function seatInGame(game: string): string | undefined {
  const last = lastRoom();
  return last?.games.includes(game) ? seatIn(last.room)?.seat : undefined;
}
