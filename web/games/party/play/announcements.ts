import { useSignalEffect } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { secondsUntil } from "../../../net/clock.ts";
import type { Room } from "../../../net/room.ts";
import type { PartyView } from "../../../protocol.ts";
import { announce } from "../../../ui/announce.tsx";
import { settings } from "../../../ui/settings.ts";
import { chime, speak } from "../../../ui/sound.ts";
import { t } from "./messages.ts";
import { finders, foundAt, type GameProps, guessers, hasPeople, isCrowd, isHosting } from "./sides.tsx";
import { challengeText, rowText, totalsText } from "./wording.ts";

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
    announce(t("news.seconds_left", { seconds: secondsUntil(deadline) }));
    chime("alert");
  });
}

/** Every row of forty boards would drown one's own, so only two moments are told. */
function announceMilestones(before: PartyView, { play, lineups }: GameProps): void {
  const [had, have] = [finders(before).length, finders(play)];
  const half = guessers(play).length / 2;
  if (had === 0 && have.length === 1 && have[0] !== play.side) {
    announce(t("news.first", { who: lineups[have[0]], rows: play.sides[have[0]].rows.length }));
  }
  if (had < half && have.length >= half) announce(t("news.half"));
}

function announceChanges(before: PartyView, game: GameProps): void {
  const { play, lineups } = game;
  const hosting = isHosting(play);
  const crowd = isCrowd(play);
  for (const [index, side] of play.sides.entries()) {
    if (crowd && index !== play.side) continue;
    const who = lineups[index];
    const was = before.sides[index];
    for (const [number, row] of side.rows.entries()) {
      const old = was.rows.at(number);
      const mended = row.corrected && old?.tiles && old.tiles !== row.tiles;
      if (old && totalsText(old) === totalsText(row) && !mended) continue;
      const facts = { row: number + 1, by_bot: row.by_bot && hasPeople(who) };
      if (index === play.side) {
        if (row.tiles) readOut(t("news.own_row", { ...facts, result: rowText(row) }));
      } else if (index === play.public_board && !hosting && row.tiles) {
        announce(t("news.row", { ...facts, who, result: rowText(row) }));
      } else if (hosting || row.state !== "pending") {
        const totals = totalsText(row, foundAt(side, number));
        const result = hosting && row.word ? t("news.word_and_totals", { word: row.word, totals }) : totals;
        announce(t("news.row", { ...facts, who, result }));
      }
    }
    if (index !== play.side && side.status === "gave_up" && was.status !== "gave_up") {
      announce(t("news.gave_up", { who }));
    }
    if (hosting && side.verdict && side.verdict.word !== was.verdict?.word) announce(challengeText(side.verdict));
  }
  if (crowd) announceMilestones(before, game);
  if (play.timer !== before.timer) {
    announce(play.timer ? t("news.timer", { seconds: play.timer }) : t("news.timer_off"));
  }
  if (play.phase === "round_over" && before.phase === "guessing") readOut(t("news.word", { word: play.secret! }));
}

export function readOut(text: string): void {
  announce(text);
  if (settings.speakRows.peek()) speak(text);
}
