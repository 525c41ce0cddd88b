import { alphabetical } from "../../../dossier/board/cells.ts";
import { Fragment } from "preact";
import type { GameRecord, WordDeNaming, WordDePlayerReview } from "../../../protocol.ts";
import { Name } from "../../../ui/Name.tsx";
import { actorAt, isOwnMove } from "../../../review/credit.ts";
import { Prose } from "../../../ui/Prose.tsx";
import { agencyIn, dealOf } from "./agencies.ts";
import { t } from "./messages.ts";
import { Named } from "./Scene.tsx";

const wasBest = ({ named, best }: WordDeNaming) => alphabetical(named) === best;

function Scored({ letters, truth, points }: { letters: string; truth: string; points: number }) {
  return (
    <td>
      <span>
        <Named letters={letters} truth={truth} />
        <b>{points}</b>
      </span>
    </td>
  );
}

/** Who gave each of a team's answers, or those of a player's that may not have been their own. */
function credits(record: GameRecord, { answers }: WordDePlayerReview): string {
  const others = answers.filter(({ event, player }) => player || !isOwnMove(record, event));
  return [...new Set(others.map(({ event }) => actorAt(record, event)))].map((actor) => {
    const rounds = others.filter(({ event }) => actorAt(record, event) === actor).map(({ round }) => `${round}`);
    return t("answers.credit", { actor, rounds, count: rounds.length });
  }).join(" ");
}

export function Answers({ record, review }: { record: GameRecord; review: WordDePlayerReview }) {
  const { rogues, hands } = dealOf(record);
  const agents = Object.entries(review.answers.at(-1)!.agents);
  const agentPoints = agents.reduce((sum, [, { points }]) => sum + points, 0);
  const allBest = review.answers.every(({ rogues }) => wasBest(rogues)) && agents.every(([, each]) => wasBest(each));
  return (
    <>
      <table class="after-numbers after-answers">
        <thead>
          <tr>
            <th scope="col">{t("answers.rogues")}</th>
            <th scope="col">{t("answers.named")}</th>
            <th scope="col">{t("answers.likeliest")}</th>
          </tr>
        </thead>
        <tbody>
          {review.answers.map(({ round, rogues: naming }) => (
            <tr key={round}>
              <th scope="row">{t("round", { round })}</th>
              <Scored letters={naming.named} truth={rogues} points={naming.points} />
              {wasBest(naming)
                ? <td class="muted">{t("answers.same")}</td>
                : <Scored letters={naming.best} truth={rogues} points={naming.best_points} />}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="hint">
        <Prose names={record.players}>{credits(record, review)}</Prose>
      </p>
      <p class="hint">
        {allBest
          ? t("answers.all_best")
          : t("answers.best_score", { points: review.best_score, beaten: review.best_score < review.score })}
      </p>
      <details class="after-fold">
        <summary>{t("answers.agents", { points: agentPoints })}</summary>
        <table class="after-numbers after-answers">
          <thead>
            <tr>
              <th scope="col">{t("answers.agents_of")}</th>
              <th scope="col">{t("answers.named")}</th>
            </tr>
          </thead>
          <tbody>
            {agents.map(([seat, naming]) => (
              <Fragment key={seat}>
                <tr>
                  <th scope="row">
                    <Name of={agencyIn(record, seat)} plain />
                  </th>
                  <Scored letters={naming.named} truth={hands[seat]} points={naming.points} />
                </tr>
                {!wasBest(naming) && (
                  <tr class="muted">
                    <th scope="row">
                      <small>{t("answers.likeliest_agents")}</small>
                    </th>
                    <Scored letters={naming.best} truth={hands[seat]} points={naming.best_points} />
                  </tr>
                )}
              </Fragment>
            ))}
          </tbody>
        </table>
      </details>
    </>
  );
}
