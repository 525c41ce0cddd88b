import { type Signal, useSignal, useSignalEffect } from "@preact/signals";
import type { GameRecord } from "../protocol.ts";
import { seatInGame } from "../shell/room/last-room.ts";
import { recall, remember } from "../ui/stored.ts";

/** The seat of whoever is reading: the one that they picked here, or else played from. Null if it is not known. */
export function useReader({ game_id, players }: GameRecord): Signal<string | null> {
  const key = `reader.${game_id}`;
  const seat = recall<string | null>(key, null, "sessionStorage") ?? seatInGame(game_id);
  const reader = useSignal(players.find((player) => player.seat === seat)?.seat ?? null);
  useSignalEffect(() => remember(key, reader.value, "sessionStorage"));
  return reader;
}
