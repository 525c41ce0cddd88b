import { useEffect } from "preact/hooks";
import type { WordDeResult } from "../../../protocol.ts";
import { announce } from "../../../ui/announce.tsx";
import { classes } from "../../../ui/classes.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { hueOf, Name } from "../../../ui/Name.tsx";
import { plural } from "../../../ui/text.ts";
import { Letters, type Look, spelt } from "../board/Letters.tsx";
import type { Screen } from "../board/notes.ts";
import { footnote, passedOver, type Standing, standings, whoWon } from "./standings.ts";
import { Exhibit, Unmasking } from "./Status.tsx";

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
  const { rogues, scores } = screen.play.result!;
  const { winners } = screen.view;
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
        {winners.length > 0 && <p class="muted">with {plural(scores[winners[0]], "point")}</p>}
        {passedOver(standings(screen)).map((reason) => <p key={reason} class="hint">{reason}</p>)}
      </div>
    </div>
  );
}

function ScoreCard({ view, play, player, place, won, open }: Screen & Standing & { open: boolean }) {
  const { seat } = player;
  const result = play.result!;
  const answers = answersOf(result, seat);
  const parts = result.parts[seat];
  return (
    <details class={classes("wordde-score wordde-paper", hueOf(seat))} open={open}>
      <summary>
        <span class="wordde-place">
          {won && <Icon name="trophy" />}
          <span class={classes(won && "sr-only")}>{place}</span>
        </span>
        <span class="wordde-finisher">
          <Name of={player} />
          {footnote(player) && <small>{footnote(player)}</small>}
        </span>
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
          {view.line_up.filter((rival) => rival !== player).map((rival) => (
            <tr key={rival.seat}>
              <th scope="row">
                <Name of={rival} plain />’s agents
              </th>
              <td>
                <Graded named={answers.at(-1)!.agents[rival.seat] ?? ""} truth={result.hands[rival.seat]} />
              </td>
              <td>+{parts.agents[rival.seat]}</td>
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
  const all = standings(screen);
  const opened = all.find(({ player }) => player.seat === view.you) ?? all[0];
  return (
    <div class="wordde-result stack">
      <Verdict {...screen} />
      <div class="wordde-afterwards stack" role="group" aria-label="Final scores">
        {all.map((each) => <ScoreCard key={each.player.seat} {...screen} {...each} open={each === opened} />)}
      </div>
      <div class="wordde-afterwards wordde-deal wordde-paper" role="group" aria-label="The deal">
        <h3 class="wordde-label">The deal</h3>
        {view.line_up.map((player) => (
          <div key={player.seat} class="wordde-exhibit">
            <Name of={player} />
            <Letters letters={hands[player.seat]} look="own" />
          </div>
        ))}
        <Exhibit label="Spares">
          <Letters letters={spares} look="spare" />
        </Exhibit>
      </div>
    </div>
  );
}
