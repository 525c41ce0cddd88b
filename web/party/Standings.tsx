import { useSignal } from "@preact/signals";
import { Icon } from "../ui/Icon.tsx";
import { Names } from "../ui/Name.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { ScoreTable } from "./ScoreTable.tsx";
import { SideName, type Table } from "./sides.tsx";

const roundOf = ({ play }: Table) => `Round ${play.round} of ${play.sides.length}`;

export function Standings(table: Table) {
  const { play, lineups } = table;
  return (
    <section class="party-standings party-slate">
      <h2>{play.winners ? "Final scores" : roundOf(table)}</h2>
      <ScoreTable play={play} lineups={lineups} />
    </section>
  );
}

/** For screens with no room for the standings: the round, and the scores a tap away. */
export function RoundButton(table: Table) {
  const { play, lineups } = table;
  const open = useSignal(false);
  return (
    <>
      <button type="button" class="party-round" onClick={() => open.value = true}>
        <Icon name="trophy" />
        <span>
          <b>{roundOf(table)}</b>
          <span>
            {play.options.teams && `You: ${lineups[play.side!].name} · `}Host:{" "}
            <bdi translate={false}>{lineups[play.host].name}</bdi>
          </span>
        </span>
        <span class="sr-only">Show the scores</span>
      </button>
      {open.value && (
        <Sheet title="Scores" onClose={() => open.value = false}>
          <ScoreTable play={play} lineups={lineups} />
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
