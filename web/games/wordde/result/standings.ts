/** How a finished game came out. The room's players may be the next game's by now, so this goes by the line-up. */

import type { RecordedPlayer } from "../../../protocol.ts";
import { type Agency, kindOf } from "../../../dossier/board/agency.ts";
import { t } from "./messages.ts";
import type { Screen } from "../play/screen.ts";

export interface Standing {
  agency: Agency;
  score: number;
  won: boolean;
  /** How it went before the end, if it did. */
  left: RecordedPlayer["left"];
  players: RecordedPlayer[];
  /** Equal scores share a place. An agency that went before the end has none. */
  place?: number;
}

function standingOf({ view, play }: Screen, agency: Agency): Standing {
  const players = view.line_up.filter(({ seat }) => agency.members.some((member) => member.seat === seat));
  const leavers = players.filter(({ left }) => left);
  const gone = leavers.length > 0 && players.every(({ left, bot }) => left || bot);
  const left = !gone ? null : leavers.every(({ left }) => left === "removed") ? "removed" : "left";
  const won = players.some(({ seat }) => view.winners.includes(seat));
  return { agency, players, score: play.result!.scores[agency.seat], won, left };
}

/** From first to last, and then those who went. */
export function standings(screen: Screen): Standing[] {
  const all = screen.agencies.map((agency) => standingOf(screen, agency));
  const placed = all.filter(({ left, won }) => !left || won);
  return all
    .map((each) => {
      const ahead = placed.filter(({ score }) => score > each.score).length;
      return { ...each, place: placed.includes(each) ? ahead + 1 : undefined };
    })
    .sort((a, b) => Number(!a.place) - Number(!b.place) || b.score - a.score);
}

export function whoWon(all: Standing[], own: string | null): string {
  const winners = all.filter(({ won }) => won).map(({ agency }) => agency);
  if (!winners.length) return t("result.nobody");
  const [first] = winners;
  if (winners.length === 1) {
    return t("result.won", { who: first, kind: first.team && first.seat === own ? "yours" : kindOf(first, own) });
  }
  const others = winners.filter(({ seat, team }) => team || seat !== own);
  return t("result.shared", { who: others.length < winners.length ? [t("result.you"), ...others] : others });
}

/** Why each score that is as good as the winner's did not win. */
export function whyNotWinners(all: Standing[]): string[] {
  const best = all.find(({ won }) => won)?.score ?? 0;
  return all
    .filter(({ left, won, score }) => left && !won && score >= best)
    .map(({ agency, score, left }) =>
      t("result.cannot_win", { who: agency, kind: kindOf(agency), points: score, how: left })
    );
}

/** What belongs beside a score that is not wholly the players' own. */
export function footnote({ agency, left, players }: Standing): string {
  const gone = left && t("result.gone", { how: left, kind: kindOf(agency) });
  return [gone, players.some((player) => player.helped_by_bot) && t("result.helped")].filter(Boolean).join("; ");
}
