import { useSignal } from "@preact/signals";
import { Fragment } from "preact";
import type { PartyView } from "../../../protocol.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { Names } from "../../../ui/Name.tsx";
import { Sheet } from "../../../ui/Sheet.tsx";
import { SideName } from "../../../ui/ShortName.tsx";
import { Leaderboard } from "./crowd.ts";
import { PastRoundButtons } from "./LookBack.tsx";
import { rich, t } from "./messages.ts";
import { ScoreTable } from "./ScoreTable.tsx";
import { contenders, type GameProps, isCrowd } from "./sides.tsx";

export const roundText = ({ round, rounds }: PartyView) => t("round.of", { round, rounds });

function Scores({ play, lineups }: GameProps) {
  return isCrowd(play) ? <Leaderboard play={play} lineups={lineups} /> : <ScoreTable play={play} lineups={lineups} />;
}

export function Standings(game: GameProps) {
  const { play, lineups } = game;
  const helped = lineups.flatMap(({ members }) => members).filter((member) => member.helped_by_bot);
  return (
    <section class="party-standings party-slate">
      <h2>{play.winners ? t("scores.final") : roundText(play)}</h2>
      <Scores {...game} />
      {helped.length > 0 && (
        <p class="hint">
          {rich("scores.helped", { who: helped })}
        </p>
      )}
      <PastRoundButtons />
    </section>
  );
}

/** For screens with no room for the standings: the round, and the scores a tap away. */
export function RoundButton(game: GameProps) {
  const { play } = game;
  const open = useSignal(false);
  return (
    <>
      <button type="button" class="party-round" onClick={() => open.value = true}>
        <Icon name="trophy" />
        <span>
          <b>{roundText(play)}</b>
          <span>
            {factsOf(game).map((fact, index) => <Fragment key={index}>{index > 0 && " · "}{fact}</Fragment>)}
          </span>
        </span>
        <span class="sr-only">{t("scores.show")}</span>
      </button>
      {open.value && (
        <Sheet title={t("scores.title")} onClose={() => open.value = false}>
          <Scores {...game} />
          <PastRoundButtons />
          {play.options.teams && <Rosters {...game} />}
        </Sheet>
      )}
    </>
  );
}

/** What sort of round this is, in a few words each. */
function factsOf({ play, lineups }: GameProps) {
  const { side, host, options: { hard } } = play;
  const team = side !== null && lineups[side].team && rich("round.team", { who: lineups[side] });
  const solo = contenders(play).length === 1 && !play.options.teams;
  const facts = host === null
    ? [team, (hard || !team) && t("round.race", { hard, solo })]
    : [team, hard && t("round.hard"), rich("round.host", { who: lineups[host] })];
  return facts.filter(Boolean);
}

function Rosters({ lineups }: GameProps) {
  return (
    <ul class="party-teams plain-list">
      {lineups.filter(({ team }) => team).map((lineup) => (
        <li key={lineup.name}>
          <SideName of={lineup} /> <Names of={lineup.members} />
        </li>
      ))}
    </ul>
  );
}
