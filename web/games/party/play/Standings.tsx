import { useSignal } from "@preact/signals";
import { Icon } from "../../../ui/Icon.tsx";
import { Names } from "../../../ui/Name.tsx";
import { Sheet } from "../../../ui/Sheet.tsx";
import { SideName } from "../../../ui/ShortName.tsx";
import { PastRoundButtons } from "./LookBack.tsx";
import { rich, t } from "./messages.ts";
import { ScoreTable } from "./ScoreTable.tsx";
import { type GameProps } from "./sides.tsx";

const roundOf = ({ play }: GameProps) => t("round.of", { round: play.round, rounds: play.sides.length });

export function Standings(game: GameProps) {
  const { play, lineups } = game;
  const helped = lineups.flatMap(({ members }) => members).filter((member) => member.helped_by_bot);
  return (
    <section class="party-standings party-slate">
      <h2>{play.winners ? t("scores.final") : roundOf(game)}</h2>
      <ScoreTable play={play} lineups={lineups} />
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
  const { play, lineups } = game;
  const open = useSignal(false);
  return (
    <>
      <button type="button" class="party-round" onClick={() => open.value = true}>
        <Icon name="trophy" />
        <span>
          <b>{roundOf(game)}</b>
          <span>
            {play.options.teams && <>{rich("round.team", { who: lineups[play.side!] })}{" · "}</>}
            {rich("round.host", { who: lineups[play.host] })}
          </span>
        </span>
        <span class="sr-only">{t("scores.show")}</span>
      </button>
      {open.value && (
        <Sheet title={t("scores.title")} onClose={() => open.value = false}>
          <ScoreTable play={play} lineups={lineups} />
          <PastRoundButtons />
          {play.options.teams && <Rosters {...game} />}
        </Sheet>
      )}
    </>
  );
}

function Rosters({ lineups }: GameProps) {
  return (
    <ul class="party-teams plain-list">
      {lineups.map((lineup) => (
        <li key={lineup.name}>
          <SideName of={lineup} /> <Names of={lineup.members} />
        </li>
      ))}
    </ul>
  );
}
