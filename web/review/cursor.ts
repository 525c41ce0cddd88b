import { type Signal, useSignal, useSignalEffect } from "@preact/signals";
import type { GameRecord } from "../protocol.ts";
import { recall, remember } from "../ui/stored.ts";

export interface Cursor {
  /** An index in the record's events, so that the place holds when the viewer changes. */
  event: number;
  seat: string | null;
  playing: boolean;
}

/** The place in this game's replay, which the tab keeps through a reload or a visit to the room. */
export function useCursor({ game_id }: GameRecord, firstSeat: string | null): Signal<Cursor> {
  const key = `replay.${game_id}`;
  const cursor = useSignal<Cursor>({ ...recall(key, { event: 0, seat: firstSeat }, "sessionStorage"), playing: false });
  useSignalEffect(() => remember(key, cursor.value, "sessionStorage"));
  return cursor;
}
