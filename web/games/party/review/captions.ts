import type { PartyView, RowView } from "../../../protocol.ts";
import { actorAt } from "../../../review/credit.ts";
import { type Step, winning } from "../../../review/recap.ts";
import { t } from "./messages.ts";
import { sidesOf } from "./sides.tsx";

function tilesText({ green, yellow }: RowView): string {
  if (green) return yellow ? t("tiles.both", { green, yellow }) : t("tiles.green", { green });
  return yellow ? t("tiles.yellow", { yellow }) : t("tiles.none");
}

export function caption({ record, index, event, before, play }: Step<PartyView>): string | null {
  const sides = sidesOf(record);
  const host = sides[play.host].name;
  const team = play.options.teams;
  const side = "side" in event ? sides[event.side].name : "";
  const actor = () => actorAt(record, index);

  switch (event.type) {
    case "sides_drawn":
      return t("step.begins", { host, team });
    case "next_round_began":
      return t("step.nextRound", { host, team });
    case "secret_set":
      return t("step.secret", { who: actor(), word: play.secret, rare: play.rare });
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
        : t("step.challenged", { ...challenge, reason: verdict.reason! });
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
    case "timer_set":
      return t("step.timer", { who: actor(), seconds: play.timer ?? 0 });
    case "round_ended": {
      const word = play.secret!;
      if (!play.winners) return t("step.roundOver", { word });
      return t("step.gameOver", { word, winning: winning(sides.filter(({ won }) => won), true) });
    }
    default:
      return null;
  }
}
