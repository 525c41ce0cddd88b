import { useEffect } from "preact/hooks";
import type { WordDeResult, WordDeView } from "../protocol.ts";
import { announce } from "../ui/announce.tsx";
import { classes } from "../ui/classes.ts";
import { Icon } from "../ui/Icon.tsx";
import { hueOf, Name, personAt } from "../ui/Name.tsx";
import { plural } from "../ui/text.ts";
import { Letters, type Look, spelt } from "./Letters.tsx";
import type { Screen } from "./notes.ts";
import { Exhibit, Unmasking } from "./Status.tsx";
import { whoWon } from "./wording.ts";

/** The seats from first to last. Equal scores share a place. */
export function standings({ seats, result }: WordDeView): { seat: string; place: number }[] {
  const { scores } = result!;
  return seats
    .map((seat) => ({ seat, place: 1 + seats.filter((other) => scores[other] > scores[seat]).length }))
    .sort((a, b) => a.place - b.place);
}

export function answersOf({ answers }: WordDeResult, seat: string) {
  return answers.filter(({ by }) => by === seat);
}

/** Letters that were named, with the right ones ringed and the wrong ones struck out. */
export function Graded({ named, truth }: { named: string; truth: string }) {
  const look = (letter: string): Look => truth.includes(letter) ? "yes" : "no";
  const label = [...named].map((letter) => `${letter} ${truth.includes(letter) ? "right" : "wrong"}`).join(", ");
  return named ? <Letters letters={named} look={look} label={label} /> : <span class="muted">none named</span>;
}

export function Verdict(screen: Screen) {
  const { rogues, scores, winners } = screen.play.result!;
  useEffect(() => announce(`The rogues were ${spelt(rogues)}. ${whoWon(screen)}`), []);
  return (
    <div class="wordde-verdict wordde-paper">
      <p class="wordde-label">The rogues were</p>
      <p class="wordde-lineup" role="img" aria-label={spelt(rogues)}>
        {[...rogues].map((letter) => <Unmasking key={letter} letter={letter} look="rogue" />)}
      </p>
      <span class="wordde-stamp">{winners.includes(screen.view.you!) ? "Master spy" : "Case closed"}</span>
      <div class="wordde-afterwards">
        <h2>
          <Icon name="trophy" /> {whoWon(screen)}
        </h2>
        <p class="muted">with {plural(scores[winners[0]], "point")}</p>
      </div>
    </div>
  );
}

function ScoreCard({ view, play, seat, place }: Screen & { seat: string; place: number }) {
  const result = play.result!;
  const answers = answersOf(result, seat);
  const parts = result.parts[seat];
  return (
    <details class={classes("wordde-score wordde-paper", hueOf(seat))} open={seat === (view.you ?? result.winners[0])}>
      <summary>
        <span class="wordde-place">
          {place === 1 && <Icon name="trophy" />}
          <span class={classes(place === 1 && "sr-only")}>{place}</span>
        </span>
        <Name of={personAt(view, seat)} />
        <b class="wordde-total">
          {parts.total} <span class="sr-only">points</span>
        </b>
        <Icon name="next" />
      </summary>
      <table>
        <tbody>
          {answers.map(({ round, rogues }, index) => (
            <tr key={round}>
              <th scope="row">Round {round}</th>
              <td>
                <Graded named={rogues} truth={result.rogues} />
              </td>
              <td>+{parts.rogues[index]}</td>
            </tr>
          ))}
          {Object.entries(parts.agents).map(([rival, points]) => (
            <tr key={rival}>
              <th scope="row">
                <Name of={personAt(view, rival)} plain />’s agents
              </th>
              <td>
                <Graded named={answers.at(-1)!.agents[rival] ?? ""} truth={result.hands[rival]} />
              </td>
              <td>+{points}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

export function Result(screen: Screen) {
  const { view, play } = screen;
  const { hands, spares } = play.result!;
  return (
    <div class="wordde-result stack">
      <Verdict {...screen} />
      <div class="wordde-afterwards stack" role="group" aria-label="Final scores">
        {standings(play).map((standing) => <ScoreCard key={standing.seat} {...screen} {...standing} />)}
      </div>
      <div class="wordde-afterwards wordde-deal wordde-paper" role="group" aria-label="The deal">
        <h3 class="wordde-label">The deal</h3>
        {play.seats.map((seat) => (
          <div key={seat} class="wordde-exhibit">
            <Name of={personAt(view, seat)} />
            <Letters letters={hands[seat]} look="own" />
          </div>
        ))}
        <Exhibit label="Spares">
          <Letters letters={spares} look="spare" />
        </Exhibit>
      </div>
    </div>
  );
}
