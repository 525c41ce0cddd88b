import type { PartyView } from "../../../protocol.ts";
import { classes } from "../../../ui/classes.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { SideName } from "../../../ui/ShortName.tsx";
import { rich, t, unseen } from "./messages.ts";
import { contenders, departure, type Lineup } from "./sides.tsx";

/** There is room for this many rounds. Of a longer game, the latest are shown. */
const MOST_COLUMNS = 5;

/** A line for each side, in the order in which they host, and a column for each round. */
export function ScoreTable({ play, lineups }: { play: PartyView; lineups: Lineup[] }) {
  const first = Math.max(0, play.round - MOST_COLUMNS);
  const rounds = Array.from({ length: Math.min(play.rounds, MOST_COLUMNS) }, (_, column) => first + column);
  const hosts = (side: number, round: number) => play.options.host === "rotate" && round % play.sides.length === side;
  // A replay knows from its first step who will have gone by its last.
  const gone = lineups.map((lineup) => (play.winners || lineup.members[0].left === true) && departure(lineup));
  return (
    <table class="party-scores" style={{ "--rounds": rounds.length }}>
      <caption>
        {t(contenders(play).length > 1 ? "scores.goal" : "scores.goal_alone", { fast: play.options.fast })}
      </caption>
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
        {contenders(play).map((index) => (
          <tr key={index} class={classes(index === play.side && "own", play.winners?.includes(index) && "won")}>
            <th scope="row">
              <SideName of={lineups[index]} among={lineups} />
              {index === play.side && unseen(t("scores.you"))}
              {gone[index] && <small>{t("scores.gone", { how: gone[index] })}</small>}
            </th>
            {rounds.map((round) => (
              <td key={round}>
                {hosts(index, round) ? <small>{t("scores.host")}</small> : play.sides[index].scores[round]}
              </td>
            ))}
            <td>
              <b>{play.sides[index].total}</b>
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
