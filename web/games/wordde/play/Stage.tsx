/** The TV's picture. */

import { classes } from "../../../ui/classes.ts";
import { hueOf, personAt } from "../../../ui/Name.tsx";
import { Prompt } from "../../../ui/Prompt.tsx";
import { Letters } from "../board/Letters.tsx";
import type { Screen } from "../board/notes.ts";
import { PlayerBoard } from "../board/PlayerBoard.tsx";
import { answersOf, Graded, Verdict } from "./Result.tsx";
import { ShortName } from "../board/ShortName.tsx";
import { footnote, standings } from "./standings.ts";
import { Latest, News, Status, Waiting } from "./Status.tsx";
import { ANSWER_ROUNDS } from "./wording.ts";

function Finale(screen: Screen) {
  const { view, play } = screen;
  const result = play.result!;
  return (
    <div class="wordde-finale">
      <Verdict {...screen} />
      <table class="wordde-afterwards wordde-paper">
        <thead class="wordde-label">
          <tr>
            {["Agency", ...ANSWER_ROUNDS.map((round) => `Round ${round}`), "Agents", "Total"].map((heading) => (
              <th key={heading} scope="col">{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {standings(screen).map(({ player, player: { seat }, won }) => (
            <tr key={seat} class={classes(hueOf(seat), won && "winner")}>
              <th scope="row">
                <ShortName of={player} among={view.line_up} avatar />
                <Letters letters={result.hands[seat]} look="own" />
                {footnote(player) && <small>{footnote(player)}</small>}
              </th>
              {answersOf(result, seat).map(({ round, rogues }, index) => (
                <td key={round}>
                  <Graded named={rogues} truth={result.rogues} />
                  <div>+{result.parts[seat].rogues[index]}</div>
                </td>
              ))}
              <td>
                +{Object.values(result.parts[seat].agents).reduce((sum, points) =>
                  sum + points
                )}
              </td>
              <td class="wordde-total">{result.scores[seat]}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Stage(screen: Screen) {
  const { view, play } = screen;
  if (play.result) return <Finale {...screen} />;
  return (
    <div class="wordde-tv">
      <Status {...screen} />
      <Latest {...screen} />
      <PlayerBoard {...play} person={(seat) => personAt(view, seat)} />
      <Prompt>
        <Waiting {...screen} />
      </Prompt>
      <News {...screen} />
    </div>
  );
}
