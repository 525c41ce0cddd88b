import type { Signal } from "@preact/signals";
import { gameClient } from "../../games/registry.ts";
import type { Room } from "../../net/room.ts";
import { updateSeat } from "../../net/seats.ts";
import type { PlayerView, RoomView } from "../../protocol.ts";
import { everyone, TEAMS } from "../../ui/Name.tsx";
import { t } from "./messages.ts";

export interface InRoom {
  room: Room;
  view: RoomView;
}

export function me(view: RoomView): PlayerView | undefined {
  return everyone(view).find((player) => player.seat === view.you);
}

/** A game for one, with nobody else in the room. */
export function playsAlone(view: RoomView): boolean {
  const others = everyone(view).filter(({ seat, left }) => seat !== view.you && !left);
  return Boolean(gameClient(view.game).solo) && iOwn(view) && others.length === 0 && !me(view)!.sitting_out;
}

export function iOwn(view: RoomView): boolean {
  return view.you !== null && view.you === view.owner;
}

/** A caretaker holds the room for its owner. They can set up a game, but undo nothing. */
export function iManage(view: RoomView): boolean {
  return iOwn(view) && !view.caretaker;
}

export function isMuted(view: RoomView, seat: string | null): boolean {
  return Boolean(view.order?.muted.includes(seat!));
}

export function mayReact(view: RoomView): boolean {
  return view.you !== null && view.settings.chat !== "off" && !isMuted(view, view.you);
}

/** Someone who runs the room while its owner is away neither sees the word list nor changes how order is kept. */
export function iTrulyOwn(view: RoomView): boolean {
  return iOwn(view) && !view.owner_away;
}

/** The text in the word list's editor, or null if it has no unsaved changes. */
export function wordListDraft(room: Room): Signal<string | null> {
  return room.drafts.get<string | null>("wordList", null);
}

/** Marks it as known, so that no banner tells the player what they have just chosen. */
export function sitOut(room: Room, out: boolean): Promise<void> {
  if (out) updateSeat(room.name, { knowsSittingOut: true });
  return room.send({ type: "sit_out", out });
}

export function isSlow(view: RoomView): boolean {
  return view.settings.pace === "slow";
}

export function isAwaited(view: RoomView, seat: string | null): boolean {
  return view.waiting.some((wait) => wait.seats.includes(seat!));
}

export function hasTeams(view: RoomView): boolean {
  return view.options.teams === true;
}

/** The numbers of the teams that this game can have. */
export function teamsOf(view: RoomView): number[] {
  return TEAMS.slice(0, view.most_teams);
}

/** Null also for a team that was chosen in another game, which has more. */
export function teamOf(view: RoomView, { team }: PlayerView): number | null {
  return team !== null && team < view.most_teams ? team : null;
}

/** With more people than this, lists of them are drawn small. */
export const A_CROWD = 8;

/** Most wins first, without those who have left. */
export function ranked(view: RoomView): PlayerView[] {
  return everyone(view).filter((player) => !player.left).sort((one, other) => other.wins - one.wins);
}

/** What becomes of the game in progress if this player gives up their seat. */
export function gameWithout(view: RoomView, player: PlayerView): string {
  if (view.status !== "playing" || !view.players.includes(player)) return "";
  return view.players.some((other) => other !== player && !other.bot)
    ? t("confirm.botFinishes")
    : t("confirm.onlyBots");
}
