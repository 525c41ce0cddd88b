import { useSignal } from "@preact/signals";
import { Icon } from "../../../ui/Icon.tsx";
import { Names } from "../../../ui/Name.tsx";
import { Sheet } from "../../../ui/Sheet.tsx";
import { PastRoundButtons } from "./LookBack.tsx";
import { ScoreTable } from "./ScoreTable.tsx";
import { fenced, Sentence } from "./Sentence.tsx";
import { SideName, type Table } from "./sides.tsx";

const roundOf = ({ play }: Table) => `Round ${play.round} of ${play.sides.length}`;

export function Standings(table: Table) {
  const { play, lineups } = table;
  const helped = lineups.flatMap(({ members }) => members).filter((member) => member.helped_by_bot);
  return (
    <section class="party-standings party-slate">
      <h2>{play.winners ? "Final scores" : roundOf(table)}</h2>
      <ScoreTable play={play} lineups={lineups} />
      {helped.length > 0 && (
        <p class="hint">
          A bot made some moves for <Names of={helped} />.
        </p>
      )}
      <PastRoundButtons />
    </section>
  );
}

/** For screens with no room for the standings: the round, and the scores a tap away. */
export function RoundButton(table: Table) {
  const { play, lineups } = table;
  const open = useSignal(false);
  const team = play.options.teams ? `You: ${fenced(lineups[play.side!].name)} · ` : "";
  return (
    <>
      <button type="button" class="party-round" onClick={() => open.value = true}>
        <Icon name="trophy" />
        <span>
          <b>{roundOf(table)}</b>
          <span>
            <Sentence text={`${team}Host: ${fenced(lineups[play.host].name)}`} />
          </span>
        </span>
        <span class="sr-only">Show the scores</span>
      </button>
      {open.value && (
        <Sheet title="Scores" onClose={() => open.value = false}>
          <ScoreTable play={play} lineups={lineups} />
          <PastRoundButtons />
          {play.options.teams && <Rosters {...table} />}
        </Sheet>
      )}
    </>
  );
}

function Rosters({ lineups }: Table) {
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
