/** The TV's picture. */

import type { WordDeView } from "../../../protocol.ts";
import { classes } from "../../../ui/classes.ts";
import { Prompt } from "../../../ui/Prompt.tsx";
import { SideName } from "../../../ui/ShortName.tsx";
import type { ScreenProps } from "../../game.ts";
import { Letters } from "../../../dossier/board/Letters.tsx";
import { PlayerBoard } from "../../../dossier/board/PlayerBoard.tsx";
import { t } from "../result/messages.ts";
import { LatestClue, News } from "../play/News.tsx";
import { AnsweredBy, answersOf, Graded, Members, RoguesAndWinner } from "../result/Result.tsx";
import { ANSWER_ROUNDS } from "../play/rounds.ts";
import { type Screen, screenOf } from "../play/screen.ts";
import { footnote, type Standing, standings } from "../result/standings.ts";
import { Status, WaitingFor } from "../play/Status.tsx";

function ScoreRow({ screen, standing }: { screen: Screen; standing: Standing }) {
  const { agency, won, score } = standing;
  const result = screen.play.result!;
  const parts = result.parts[agency.seat];
  return (
    <tr class={classes(agency.hue, won && "winner")}>
      <th scope="row">
        <SideName of={agency} among={screen.agencies} />
        <Letters letters={result.hands[agency.seat]} look="own" />
        <Members {...standing} />
        {footnote(standing) && <small>{footnote(standing)}</small>}
      </th>
      {answersOf(result, agency.seat).map((answer, index) => (
        <td key={answer.round}>
          <Graded named={answer.rogues} truth={result.rogues} />
          <div>+{parts.rogues[index]}</div>
          <AnsweredBy screen={screen} answer={answer} />
        </td>
      ))}
      <td>+{Object.values(parts.agents).reduce((sum, points) => sum + points)}</td>
      <td class="wordde-total">{score}</td>
    </tr>
  );
}

function Finale(screen: Screen) {
  const rounds = ANSWER_ROUNDS.map((round) => t("round", { round }));
  const headings = [t("column.agency"), ...rounds, t("column.agents"), t("column.total")];
  return (
    <div class="wordde-finale">
      <RoguesAndWinner {...screen} />
      <table class="wordde-afterwards dossier-paper">
        <thead class="dossier-label">
          <tr>{headings.map((heading) => <th key={heading} scope="col">{heading}</th>)}</tr>
        </thead>
        <tbody>
          {standings(screen).map((each) => <ScoreRow key={each.agency.seat} screen={screen} standing={each} />)}
        </tbody>
      </table>
    </div>
  );
}

export function Stage(props: ScreenProps<WordDeView>) {
  const screen = screenOf(props);
  const { play, agencies } = screen;
  if (play.result) return <Finale {...screen} />;
  return (
    <div class="wordde-tv">
      <Status {...screen} />
      <LatestClue {...screen} />
      <PlayerBoard agencies={agencies} clues={play.clues} waiting={play.waiting} />
      <Prompt>
        <WaitingFor {...screen} />
      </Prompt>
      <News {...screen} />
    </div>
  );
}
