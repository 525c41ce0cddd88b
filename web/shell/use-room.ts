import { useEffect, useMemo } from "preact/hooks";
import { Room } from "../net/room.ts";

/** A connection that lasts as long as the component. */
export function useRoom(name: string, credentials: { token?: string; tvKey?: string }): Room {
  const room = useMemo(() => new Room(name, credentials), [name, credentials.token, credentials.tvKey]);
  useEffect(() => () => room.close(), [room]);
  return room;
}
