/** How a finished game came out. The room's players may be the next game's by now, so this goes by the line-up. */

import type { RecordedPlayer } from "../../../protocol.ts";
import { isolate, listed, plural } from "../../../ui/text.ts";
import type { Screen } from "../board/notes.ts";

const GONE = { left: "left", removed: "was removed" };

export interface Standing {
  player: RecordedPlayer;
  score: number;
  won: boolean;
  /** Equal scores share a place. Someone who went before the end has none. */
  place?: number;
}

/** From first to last, and then those who went. */
export function standings({ view, play }: Screen): Standing[] {
  const { scores } = play.result!;
  const placed = view.line_up.filter(({ seat, left }) => !left || view.winners.includes(seat));
  return view.line_up
    .map((player) => {
      const score = scores[player.seat];
      const ahead = placed.filter(({ seat }) => scores[seat] > score).length;
      const place = placed.includes(player) ? ahead + 1 : undefined;
      return { player, score, won: view.winners.includes(player.seat), place };
    })
    .sort((a, b) => Number(!a.place) - Number(!b.place) || b.score - a.score);
}

export function whoWon({ view }: Screen): string {
  const winners = view.line_up.filter(({ seat }) => view.winners.includes(seat));
  const others = winners.filter(({ seat }) => seat !== view.you).map(({ name }) => isolate(name));
  const names = others.length < winners.length ? ["You", ...others] : others;
  if (names.length > 1) return `${listed(names)} share the win!`;
  if (!names.length) return "Nobody wins";
  return others.length ? `${others[0]} wins!` : "You win!";
}

/** Why each score that is as good as the winner's did not win. */
export function passedOver(all: Standing[]): string[] {
  const best = all.find(({ won }) => won)?.score ?? 0;
  return all.flatMap(({ player: { name, left }, score, won }) =>
    left && !won && score >= best
      ? [`${isolate(name)} has ${plural(score, "point")}, but ${GONE[left]} before the end and so cannot win.`]
      : []
  );
}

/** What belongs beside a score that is not wholly the player's. */
export function footnote({ left, helped_by_bot }: RecordedPlayer): string {
  return [left && GONE[left], helped_by_bot && "a bot made some moves"].filter(Boolean).join("; ");
}
