import type { ComponentChildren } from "preact";
import type { GameRecord, WordDeNaming, WordDePlayerReview } from "../../protocol.ts";
import { Name } from "../../ui/Name.tsx";
import { eventsOf, playerAt } from "../recap.ts";
import { Named } from "./Scene.tsx";

function Naming({ naming, truth, children }: { naming: WordDeNaming; truth: string; children: ComponentChildren }) {
  return (
    <tr>
      <th scope="row">{children}</th>
      <td>
        <Named letters={naming.named} truth={truth} /> <b>{naming.points}</b>
      </td>
      <td>
        {[...naming.named].sort().join("") === naming.best ? <span class="muted">The same</span> : (
          <>
            <Named letters={naming.best} truth={truth} /> <b>{naming.best_points}</b>
          </>
        )}
      </td>
    </tr>
  );
}

export function Answers({ record, review }: { record: GameRecord; review: WordDePlayerReview }) {
  const [{ rogues, hands }] = eventsOf(record, "dealt");
  return (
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
          <Naming key={round} naming={naming} truth={rogues}>Round {round}</Naming>
        ))}
      </tbody>
      <tbody class="after-agents">
        <tr>
          <th scope="rowgroup" colSpan={3}>Agents</th>
        </tr>
        {Object.entries(review.answers.at(-1)!.agents).map(([seat, naming]) => (
          <Naming key={seat} naming={naming} truth={hands[seat]}>
            <Name of={playerAt(record, seat)} plain />
          </Naming>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">Points</th>
          <td>
            <b>{review.score}</b>
          </td>
          <td>
            <b>{review.best_score}</b>
          </td>
        </tr>
      </tfoot>
    </table>
  );
}
