import type { PartyView } from "../../../protocol.ts";
import { classes } from "../../../ui/classes.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { SideName } from "../../../ui/ShortName.tsx";
import { rich, t, unseen } from "./messages.ts";
import { departure, type Lineup } from "./sides.tsx";

/** A line for each side, in the order in which they host, and a column for each round. */
export function ScoreTable({ play, lineups }: { play: PartyView; lineups: Lineup[] }) {
  const rounds = play.sides.map((_, round) => round);
  // A replay knows from its first step who will have gone by its last.
  const gone = lineups.map((lineup) => (play.winners || lineup.members[0].left === true) && departure(lineup));
  return (
    <table class="party-scores" style={{ "--rounds": rounds.length }}>
      <caption>{t("scores.goal", { fast: play.options.fast })}</caption>
      <thead>
        <tr>
          <th scope="col">{t("scores.rounds")}</th>
          {rounds.map((round) => (
            <th key={round} scope="col" class={classes(!play.winners && round === play.round - 1 && "current")}>
              {rich("scores.round", { round: round + 1, unseen })}
            </th>
          ))}
          <th scope="col">{t("scores.total")}</th>
        </tr>
      </thead>
      <tbody>
        {play.sides.map((side, index) => (
          <tr key={index} class={classes(index === play.side && "own", play.winners?.includes(index) && "won")}>
            <th scope="row">
              <SideName of={lineups[index]} among={lineups} />
              {index === play.side && unseen(t("scores.you"))}
              {gone[index] && <small>{t("scores.gone", { how: gone[index] })}</small>}
            </th>
            {rounds.map((round) => (
              <td key={round}>{round === index ? <small>{t("scores.host")}</small> : side.scores[round]}</td>
            ))}
            <td>
              <b>{side.total}</b>
              {play.winners?.includes(index) && (
                <span class="party-crown" role="img" aria-label={t("scores.winner")}>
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
