import type { PartyView } from "../../../protocol.ts";
import { classes } from "../../../ui/classes.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { departure, type Lineup, SideName } from "./sides.tsx";

/** A line for each side, in the order in which they host, and a column for each round. */
export function ScoreTable({ play, lineups }: { play: PartyView; lineups: Lineup[] }) {
  const rounds = play.sides.map((_, round) => round);
  // A replay knows from its first step who will have gone by its last.
  const gone = lineups.map((lineup) => (play.winners || lineup.members[0].left === true) && departure(lineup));
  return (
    <table class="party-scores" style={{ "--rounds": rounds.length }}>
      <caption>{play.options.fast ? "Fast mode: highest total wins" : "Lowest total wins"}</caption>
      <thead>
        <tr>
          <th scope="col">Round</th>
          {rounds.map((round) => (
            <th key={round} scope="col" class={classes(!play.winners && round === play.round - 1 && "current")}>
              <span class="sr-only">Round</span> {round + 1}
            </th>
          ))}
          <th scope="col">Total</th>
        </tr>
      </thead>
      <tbody>
        {play.sides.map((side, index) => (
          <tr key={index} class={classes(index === play.side && "own", play.winners?.includes(index) && "won")}>
            <th scope="row">
              <SideName of={lineups[index]} among={lineups} />
              {index === play.side && <span class="sr-only">(you)</span>}
              {gone[index] && <small>{gone[index]}</small>}
            </th>
            {rounds.map((round) => <td key={round}>{round === index ? <small>Host</small> : side.scores[round]}</td>)}
            <td>
              <b>{side.total}</b>
              {play.winners?.includes(index) && (
                <span class="party-crown" role="img" aria-label="Winner">
                  <Icon name="crown" />
                </span>
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
