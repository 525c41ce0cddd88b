/** Who made each move. An old record says only whether a bot may have helped a person, and not with which moves. */

import type { GameRecord, Mover, RecordedPlayer } from "../protocol.ts";
import { t } from "./messages.ts";
import { nameAt } from "./recap.ts";

/** Null for what the app, the clock or an owner who was not playing did. */
export function moverAt(record: GameRecord, index: number): Mover | null {
  const { event, by_bot } = record.events[index];
  const player = "by" in event && record.players.find(({ seat }) => seat === event.by);
  if (!player) return null;
  const { seat, bot, helped_by_bot } = player;
  return { seat, stand_in: helped_by_bot && !bot ? by_bot ?? null : false };
}

export function moverName(record: GameRecord, { seat, stand_in }: Mover): string {
  return t("mover", { name: nameAt(record, seat), standIn: stand_in });
}

/** The name of whoever made the move at this event. */
export function actorAt(record: GameRecord, index: number): string {
  return moverName(record, moverAt(record, index)!);
}

/** Whether the seat's own player is known to have made the move at this event. */
export function isOwnMove(record: GameRecord, index: number): boolean {
  return moverAt(record, index)?.stand_in === false;
}

function botsPart(record: GameRecord, seat: string): string | undefined {
  const moves = record.events.map((_, index) => moverAt(record, index)).filter((mover) => mover?.seat === seat);
  const certain = moves.filter((mover) => mover!.stand_in).length;
  if (moves.some((mover) => mover!.stand_in === null)) return t("caveat.someBotMoves", { certain: certain > 0 });
  return certain ? t("caveat.botMoves", { count: certain }) : undefined;
}

export function withNote(text: string, note: string | false): string {
  return note ? t("withNote", { text, note }) : text;
}

/** What sets a player's score apart from one that a person earned from start to finish. Empty if nothing does. */
export function caveats(record: GameRecord, { seat, bot, left }: RecordedPlayer): string {
  const departure = left && t("caveat.gone", { how: left });
  return [bot && t("caveat.bot", { level: bot }), departure, botsPart(record, seat)].filter(Boolean).join("; ");
}
