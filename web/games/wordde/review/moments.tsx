/** The analysis's turning points, worded from their facts. */

import type { ComponentChildren } from "preact";
import type { GameRecord, Mover, WordDeQuestion, WordDeReport } from "../../../protocol.ts";
import { moverName } from "../../../review/credit.ts";
import { Prose } from "../../../ui/Prose.tsx";
import { leaderLeft, type WordedMoment } from "../../../review/recap.ts";
import { letterList } from "../../../dossier/board/Letters.tsx";
import { about, agencyIn } from "./agencies.ts";
import { rich, t } from "./messages.ts";
import { percent } from "./shares.ts";

type Moment = WordDeReport["moments"][number];

export function moment(facts: Moment, record: GameRecord): WordedMoment | undefined {
  const agency = (seat: string) => agencyIn(record, seat);
  const actor = (mover: Mover) => <Prose names={record.players}>{moverName(record, mover)}</Prose>;

  /** A sentence about a question, or else the last spare, and then one about what came of it. */
  function after({ round, question }: { round: number; question: WordDeQuestion | null }, effect: ComponentChildren) {
    if (!question) return [rich("moment.last_spare", { round }), effect];
    const { by, target, word, count } = question;
    return [rich("moment.question", { round, actor: actor(by), who: agency(target), word, count }), effect];
  }

  switch (facts.kind) {
    case "won": {
      const { round, by, points, rival, rival_points: rivalPoints, margin } = facts;
      const people = { actor: actor(by), rival: actor(rival), who: agency(by.seat) };
      return {
        title: t("moment.won.title"),
        text: rich("moment.won", { ...people, round, points, rivalPoints, margin }),
      };
    }
    case "tied":
      return {
        title: t("moment.tied.title"),
        text: rich("moment.tied", { who: facts.seats.map(agency), total: facts.total }),
      };
    case "leader_left":
      return leaderLeft(facts.gone.map((seat) => agency(seat).name), facts.winners.map((seat) => agency(seat).name));
    case "within_reach": {
      const { by, round, best_score: points } = facts;
      const rogues = letterList(facts.rogues ?? "");
      return {
        title: t("moment.within_reach.title"),
        text: rich("moment.within_reach", { who: actor(by), round, pointed: rogues.length > 0, rogues, points }),
      };
    }
    case "first_sure":
      return {
        title: t("moment.first_sure.title"),
        text: after(facts, rich("moment.first_sure", { everyone: facts.everyone, who: facts.seats.map(agency) })),
      };
    case "breakthrough": {
      const odds = { before: percent(facts.before), after: percent(facts.after) };
      return {
        title: t("moment.breakthrough.title", { own: agency(facts.question.by.seat).seat === facts.seat }),
        text: after(facts, rich("moment.breakthrough", { ...about(record, facts.seat), ...odds })),
      };
    }
    case "sharpest_question": {
      const share = Math.min(99, percent(facts.ruled_out));
      return {
        title: t("moment.sharpest_question.title"),
        text: after(facts, rich("moment.sharpest_question", { ...about(record, facts.question.by.seat), share })),
      };
    }
  }
}
