import { useEffect } from "preact/hooks";
import { listParts } from "../../../locales/formats.ts";
import type { SealedAnswer, WordDeResult, WordDeView } from "../../../protocol.ts";
import { announce } from "../../../ui/announce.tsx";
import { classes } from "../../../ui/classes.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { Name } from "../../../ui/Name.tsx";
import { SideName } from "../../../ui/ShortName.tsx";
import type { ScreenProps } from "../../game.ts";
import { kindOf, madeBy } from "../../../dossier/board/agency.ts";
import { Captioned } from "../../../dossier/board/Captioned.tsx";
import { graded, Letters, type Look, spelt } from "../../../dossier/board/Letters.tsx";
import { unseen } from "../../../dossier/board/messages.ts";
import { rich, t } from "./messages.ts";
import { TurningCard } from "../play/News.tsx";
import { type Screen, screenOf } from "../play/screen.ts";
import { footnote, type Standing, standings, whoWon, whyNotWinners } from "./standings.ts";

export function answersOf({ answers }: WordDeResult, seat: string) {
  return answers.filter(({ by }) => by === seat);
}

/** Letters that were named, with the right ones ringed and the wrong ones struck out. */
export function Graded({ named, truth }: { named: string; truth: string }) {
  if (!named) return <span class="muted">{t("result.none_named")}</span>;
  const look = (letter: string): Look => truth.includes(letter) ? "yes" : "no";
  return <Letters letters={named} look={look} label={graded(named, truth)} />;
}

/** Who was in a team. */
export function Members({ agency, players, left }: Standing) {
  if (!agency.team) return null;
  const names = players.map((who) =>
    who.left && !left ? rich("result.member_gone", { who, how: who.left }) : <Name key={who.seat} of={who} plain />
  );
  return <small class="wordde-members">{listParts(names)}</small>;
}

/** Which member sealed a team's answer. */
export function AnsweredBy({ screen, answer }: { screen: Screen; answer: SealedAnswer }) {
  if (!answer.player) return null;
  return (
    <small class="wordde-answered-by">{rich("result.answered_by", { who: madeBy(screen.agencies, answer) })}</small>
  );
}

/** The rogues are turned over one by one, and then the winner is named. */
export function RoguesAndWinner(screen: Screen) {
  const { rogues } = screen.play.result!;
  const all = standings(screen);
  const winners = all.filter(({ won }) => won);
  const headline = whoWon(all, screen.own);
  useEffect(() => announce(`${t("result.rogues_spoken", { letters: spelt(rogues) })} ${headline}`), []);
  return (
    <div class="wordde-ending dossier-paper">
      <p class="dossier-label">{t("result.rogues")}</p>
      <p class="wordde-lineup" role="img" aria-label={spelt(rogues)}>
        {[...rogues].map((letter) => <TurningCard key={letter} letter={letter} look="rogue" />)}
      </p>
      <span class="dossier-stamp">
        {t("result.stamp", { won: winners.some(({ agency }) => agency.seat === screen.own) })}
      </span>
      <div class="wordde-afterwards">
        <h2>
          <Icon name="trophy" /> {headline}
        </h2>
        {winners.length > 0 && <p class="muted">{t("result.winning_score", { points: winners[0].score })}</p>}
        {whyNotWinners(all).map((reason) => <p key={reason} class="hint">{reason}</p>)}
      </div>
    </div>
  );
}

function ScoreCard({ screen, standing, open }: { screen: Screen; standing: Standing; open: boolean }) {
  const { agency, place, won } = standing;
  const result = screen.play.result!;
  const answers = answersOf(result, agency.seat);
  const parts = result.parts[agency.seat];
  return (
    <details class={classes("wordde-score dossier-paper", agency.hue)} open={open}>
      <summary>
        <span class="wordde-place">
          {won && <Icon name="trophy" />}
          <span class={classes(won && "sr-only")}>{place}</span>
        </span>
        <span class="wordde-finisher">
          <SideName of={agency} among={screen.agencies} />
          <Members {...standing} />
          {footnote(standing) && <small>{footnote(standing)}</small>}
        </span>
        <b class="wordde-total">{rich("result.total", { points: parts.total, unseen })}</b>
        <Icon name="next" />
      </summary>
      <table>
        <tbody>
          {answers.map((answer, index) => (
            <tr key={answer.round}>
              <th scope="row">
                {t("round", { round: answer.round })} <AnsweredBy screen={screen} answer={answer} />
              </th>
              <td>
                <Graded named={answer.rogues} truth={result.rogues} />
              </td>
              <td>+{parts.rogues[index]}</td>
            </tr>
          ))}
          {screen.agencies.filter((rival) => rival !== agency).map((rival) => (
            <tr key={rival.seat}>
              <th scope="row">{rich("result.agents_of", { who: rival, kind: kindOf(rival) })}</th>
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

export function Result(props: ScreenProps<WordDeView>) {
  const screen = screenOf(props);
  const { hands, spares } = screen.play.result!;
  const all = standings(screen);
  const opened = all.find(({ agency }) => agency.seat === screen.own) ?? all[0];
  return (
    <div class="wordde-result stack">
      <RoguesAndWinner {...screen} />
      <div class="wordde-afterwards stack" role="group" aria-label={t("result.scores")}>
        {all.map((each) => <ScoreCard key={each.agency.seat} screen={screen} standing={each} open={each === opened} />)}
      </div>
      <div class="wordde-afterwards wordde-deal dossier-paper" role="group" aria-label={t("result.deal")}>
        <h3 class="dossier-label">{t("result.deal")}</h3>
        {screen.agencies.map((agency) => (
          <div key={agency.seat} class="dossier-captioned">
            <SideName of={agency} among={screen.agencies} />
            <Letters letters={hands[agency.seat]} look="own" />
          </div>
        ))}
        <Captioned label={t("spares")}>
          <Letters letters={spares} look="spare" />
        </Captioned>
      </div>
    </div>
  );
}
