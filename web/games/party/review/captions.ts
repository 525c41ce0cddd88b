import { obstacleText } from "../../../net/refusal.ts";
import type { ChallengeResult, PartyView, RowView } from "../../../protocol.ts";
import { actorAt } from "../../../review/credit.ts";
import { isCrowd } from "../../../review/crowd.ts";
import { type Step, winning } from "../../../review/recap.ts";
import { t } from "./messages.ts";
import { contendersOf, sidesOf } from "./sides.tsx";

function tilesText({ green, yellow }: RowView): string {
  if (green) return yellow ? t("tiles.both", { green, yellow }) : t("tiles.green", { green });
  return yellow ? t("tiles.yellow", { yellow }) : t("tiles.none");
}

function whyErased({ word, reason, reason_kind }: ChallengeResult): string {
  // A challenge that an earlier release stored has only its English.
  return reason_kind ? obstacleText({ kind: `word.${reason_kind}`, params: { word }, message: reason! }) : reason!;
}

function roundBegins({ record, play }: Step<PartyView>): string {
  const first = play.round === 1;
  if (play.host === null) return first ? t("step.race") : t("step.nextRace", { round: play.round });
  const { name: host, team, ranked } = sidesOf(record)[play.host];
  return ranked ? t(first ? "step.begins" : "step.nextRound", { host, team }) : t("step.fixedHost", { host, first });
}

export function caption(step: Step<PartyView>): string | null {
  const { record, index, event, before, play } = step;
  const sides = sidesOf(record);
  const contenders = contendersOf(record);
  const team = play.options.teams;
  const side = "side" in event ? sides[event.side].name : "";
  const actor = () => actorAt(record, index);
  // One who guessed in a crowd was watching their own board.
  const guessing = play.side !== null && play.side !== play.host;
  if (guessing && isCrowd(contenders) && "side" in event && event.side !== play.side) return null;

  switch (event.type) {
    case "sides_drawn":
    case "next_round_began":
      return roundBegins(step);
    case "secret_set":
      return t("step.secret", { who: event.by ? actor() : t("computer"), word: play.secret, rare: play.rare });
    case "guessed": {
      const { rows, solved } = play.sides[event.side];
      const row = rows.at(-1)!;
      const guess = { who: actor(), word: row.word };
      if (solved) return t("step.found", { ...guess, row: rows.length });
      return row.state === "pending" ? t("step.pending", guess) : t("step.guess", { ...guess, tiles: tilesText(row) });
    }
    case "reviewed": {
      const row = play.sides[event.side].rows.at(-1)!;
      return t("step.marked", { who: actor(), word: row.word, side, tiles: tilesText(row), wrong: row.wrong });
    }
    case "challenged": {
      const { verdict, rows } = play.sides[event.side];
      if (!verdict) return rows.length < before.sides[event.side].rows.length ? t("step.erased", { side }) : null;
      const challenge = { who: actor(), word: verdict.word };
      return verdict.stands
        ? t("step.stands", challenge)
        : t("step.challenged", { ...challenge, reason: whyErased(verdict) });
    }
    case "corrected": {
      const { rows } = play.sides[event.side];
      const earlier = before.sides[event.side].rows;
      const row = rows[event.row];
      const erased = earlier.length - rows.length;
      if (!row.corrected && !erased && tilesText(row) === tilesText(earlier[event.row])) return null;
      return t("step.corrected", { row: event.row + 1, side, tiles: tilesText(row), erased });
    }
    case "forfeited":
      return t("step.forfeited", { side, team, row: play.sides[event.side].rows.length });
    case "gave_up":
      return t("step.gaveUp", { who: actor(), team, side });
    case "round_stopped":
      return t("step.stopped");
    case "timer_set":
      return t("step.timer", { who: actor(), seconds: play.timer ?? 0 });
    case "round_ended": {
      const word = play.secret!;
      if (!play.winners || contenders.length === 1) return t("step.roundOver", { word });
      return t("step.gameOver", { word, winning: winning(sides.filter(({ won }) => won), true) });
    }
    default:
      return null;
  }
}
