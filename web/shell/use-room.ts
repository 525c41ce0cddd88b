import { useEffect, useMemo } from "preact/hooks";
import { preloadGame } from "../games/registry.ts";
import { Room } from "../net/room.ts";

/** A connection that lasts as long as the component. */
export function useRoom(name: string, credentials: { token?: string; tvKey?: string }): Room {
  const room = useMemo(() => new Room(name, credentials), [name, credentials.token, credentials.tvKey]);
  useEffect(() => () => room.close(), [room]);
  // Early, so that the game's screens and the words for its refusals are here when they are needed.
  const game = room.view.value?.game;
  useEffect(() => game && preloadGame(game), [game]);
  return room;
}
