import { Fragment } from "preact";
import type { GameRecord, WordDeNaming, WordDePlayerReview } from "../../../protocol.ts";
import { Name } from "../../../ui/Name.tsx";
import { listed, plural } from "../../../ui/text.ts";
import { actorAt, isOwnMove } from "../../../review/credit.ts";
import { Prose } from "../../../review/Prose.tsx";
import { eventsOf, playerAt } from "../../../review/recap.ts";
import { Named } from "./Scene.tsx";

const wasBest = ({ named, best }: WordDeNaming) => [...named].sort().join("") === best;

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

/** Which answers were not the player's own, or may not have been. */
function credits(record: GameRecord, { answers }: WordDePlayerReview): string {
  const others = answers.filter(({ event }) => !isOwnMove(record, event));
  return [...new Set(others.map(({ event }) => actorAt(record, event)))].map((actor) => {
    const rounds = others.filter(({ event }) => actorAt(record, event) === actor).map(({ round }) => `${round}`);
    return `${actor} answered in ${rounds.length > 1 ? "rounds" : "round"} ${listed(rounds)}.`;
  }).join(" ");
}

export function Answers({ record, review }: { record: GameRecord; review: WordDePlayerReview }) {
  const [{ rogues, hands }] = eventsOf(record, "dealt");
  const agents = Object.entries(review.answers.at(-1)!.agents);
  const agentPoints = agents.reduce((sum, [, { points }]) => sum + points, 0);
  const allBest = review.answers.every(({ rogues }) => wasBest(rogues)) && agents.every(([, each]) => wasBest(each));
  return (
    <>
      <table class="after-numbers after-answers">
        <thead>
          <tr>
            <th scope="col">Rogues</th>
            <th scope="col">Named</th>
            <th scope="col">Likeliest</th>
          </tr>
        </thead>
        <tbody>
          {review.answers.map(({ round, rogues: naming }) => (
            <tr key={round}>
              <th scope="row">Round {round}</th>
              <Scored letters={naming.named} truth={rogues} points={naming.points} />
              {wasBest(naming)
                ? <td class="muted">★ the same</td>
                : <Scored letters={naming.best} truth={rogues} points={naming.best_points} />}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="hint">
        <Prose record={record}>{credits(record, review)}</Prose>
      </p>
      <p class="hint">
        {allBest
          ? "★ Every answer was as good as the clues allowed."
          : `The likeliest letters would have made ${plural(review.best_score, "point")} in all${
            review.best_score < review.score ? ": the hunches paid off!" : "."
          }`}
      </p>
      <details class="after-fold">
        <summary>Naming the agents: {plural(agentPoints, "point")}</summary>
        <table class="after-numbers after-answers">
          <thead>
            <tr>
              <th scope="col">Agents of</th>
              <th scope="col">Named</th>
            </tr>
          </thead>
          <tbody>
            {agents.map(([seat, naming]) => (
              <Fragment key={seat}>
                <tr>
                  <th scope="row">
                    <Name of={playerAt(record, seat)} plain />
                  </th>
                  <Scored letters={naming.named} truth={hands[seat]} points={naming.points} />
                </tr>
                {!wasBest(naming) && (
                  <tr class="muted">
                    <th scope="row">
                      <small>↳ likeliest</small>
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
