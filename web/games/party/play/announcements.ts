import { useSignalEffect } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { secondsUntil } from "../../../net/clock.ts";
import type { Room } from "../../../net/room.ts";
import type { PartyView } from "../../../protocol.ts";
import { announce } from "../../../ui/announce.tsx";
import { settings } from "../../../ui/settings.ts";
import { chime, speak } from "../../../ui/sound.ts";
import { isolate } from "../../../ui/text.ts";
import { type GameProps, hasPeople } from "./sides.tsx";
import { rowText, totalsText, verdictText } from "./wording.ts";

const WARNING_SECONDS = 10;

// Kept outside the game's screen, which is gone by the time that the last guess has its tiles.
const lastTold = new WeakMap<Room, GameProps>();

/** Say what has happened in this round since the last call. */
export function announceNews(game: GameProps): void {
  const { room, view, play } = game;
  const told = lastTold.get(room);
  if (told?.view.game_number === view.game_number && told.play.round === play.round) announceChanges(told.play, game);
  lastTold.set(room, game);
}

/** Says each result once, as it comes. What the prompt says is left to the prompt. */
export function useAnnouncements(game: GameProps): void {
  const { play, room } = game;
  useEffect(() => announceNews(game), [play]);

  const warnedOf = useRef(0);
  useSignalEffect(() => {
    const latest = room.view.value?.play;
    const deadline = latest?.game === "party" && latest.side !== null && latest.sides[latest.side].deadline;
    if (!deadline || deadline === warnedOf.current || secondsUntil(deadline) > WARNING_SECONDS) return;
    warnedOf.current = deadline;
    announce(`${secondsUntil(deadline)} seconds left`);
    chime("alert");
  });
}

function announceChanges(before: PartyView, { play, lineups }: GameProps): void {
  const hosting = play.side === play.host;
  for (const [index, side] of play.sides.entries()) {
    const name = isolate(lineups[index].name);
    const was = before.sides[index];
    for (const [number, row] of side.rows.entries()) {
      const old = was.rows.at(number);
      const mended = row.corrected && old?.tiles && old.tiles !== row.tiles;
      if (old && totalsText(old) === totalsText(row) && !mended) continue;
      const by = row.by_bot && hasPeople(lineups[index]) ? ", played by a bot" : "";
      if (index === play.side) {
        if (row.tiles) readOut(`Row ${number + 1}${by}: ${rowText(row)}`);
      } else if (hosting || row.state !== "pending") {
        announce(`${name}, row ${number + 1}${by}: ${hosting && row.word ? `${row.word}, ` : ""}${totalsText(row)}`);
      }
    }
    if (hosting && side.verdict && side.verdict.word !== was.verdict?.word) announce(verdictText(side.verdict));
  }
  if (play.timer !== before.timer) {
    announce(play.timer ? `Each guess now has ${play.timer} seconds` : "The timer is off");
  }
  if (play.phase === "round_over" && before.phase === "guessing") readOut(`The word was ${play.secret}`);
}

export function readOut(text: string): void {
  announce(text);
  if (settings.speakRows.peek()) speak(text);
}
