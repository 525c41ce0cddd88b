import { GAME_NAMES, gameClient } from "../games/registry.ts";
import { formatNumber } from "../locales/formats.ts";
import type { DailyFigures, GameName, Me, MyHistory } from "../protocol.ts";
import { t } from "./messages.ts";

const FIGURES = ["streak", "best_streak", "played", "solved"] as const;
/** The scores to chart even if nobody has had them: a word's six rows. */
const USUAL_SCORES: Partial<Record<GameName, number[]>> = { party: [1, 2, 3, 4, 5, 6] };

export function Puzzles({ daily }: Pick<Me, "daily">) {
  const played = GAME_NAMES.filter((game) => daily[game]?.played);
  if (played.length === 0) return null;
  return <div class="me-puzzles">{played.map((game) => <Puzzle key={game} game={game} figures={daily[game]} />)}</div>;
}

function Puzzle({ game, figures }: { game: GameName; figures: DailyFigures }) {
  return (
    <section class="card stack" aria-labelledby={`me-${game}`}>
      <h2 id={`me-${game}`} class="eyebrow">{gameClient(game).puzzle!.title()}</h2>
      <dl class="me-figures">
        {FIGURES.map((figure) => (
          <div key={figure}>
            <dt>{t(`puzzle.${figure}`)}</dt>
            <dd>{formatNumber(figures[figure])}</dd>
          </div>
        ))}
      </dl>
      {figures.solved > 0 && <Chart game={game} counts={figures.scores} />}
    </section>
  );
}

function Chart({ game, counts }: { game: GameName; counts: DailyFigures["scores"] }) {
  const scores = [...new Set([...USUAL_SCORES[game] ?? [], ...Object.keys(counts).map(Number)])].sort((a, b) => a - b);
  const most = Math.max(...Object.values(counts));
  return (
    <table class="me-chart">
      <caption class="hint">{t("puzzle.chart", { game })}</caption>
      <tbody>
        {scores.map((score) => (
          <tr key={score}>
            <th scope="row">{formatNumber(score)}</th>
            <td>
              <span
                class={counts[score] ? "some" : undefined}
                style={{ width: `${100 * (counts[score] ?? 0) / most}%` }}
              >
                {formatNumber(counts[score] ?? 0)}
              </span>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Wins({ tallies }: Pick<MyHistory, "tallies">) {
  const played = GAME_NAMES.filter((game) => tallies[game]?.played);
  if (played.length === 0) return null;
  return (
    <dl class="me-figures">
      {played.map((game) => (
        <div key={game}>
          <dt>{t("games.wins", { title: gameClient(game).title })}</dt>
          <dd>{t("games.tally", { won: tallies[game].won, played: tallies[game].played })}</dd>
        </div>
      ))}
    </dl>
  );
}
