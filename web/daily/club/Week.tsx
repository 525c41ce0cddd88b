import type { Club, Day, GameName } from "../../protocol.ts";
import { Icon } from "../../ui/Icon.tsx";
import { Name } from "../../ui/Name.tsx";
import { dateText } from "../own-date.ts";
import { outcomeOf, puzzleGames, puzzleOf, tryAt } from "../puzzles.ts";
import { t } from "./messages.ts";
import { weekAt } from "./tries.ts";

export function Week({ club }: { club: Club }) {
  return (
    <div class="stack roomy">
      {puzzleGames().map((game) => <WeekTable key={game} club={club} game={game} />)}
      <p class="hint">{t("week.key")}</p>
    </div>
  );
}

function WeekTable({ club, game }: { club: Club; game: GameName }) {
  const rows = weekAt(club, game);
  if (rows.length === 0) return null;
  return (
    <table class="club-week">
      <caption class="eyebrow">{puzzleOf(game).title()}</caption>
      <thead>
        <tr>
          <th scope="col">
            <span class="sr-only">{t("week.player")}</span>
          </th>
          {club.dates.map((date) => (
            <th key={date} scope="col">
              <span aria-hidden="true">{dateText(date, { weekday: "narrow" })}</span>
              <span class="sr-only">{dateText(date)}</span>
            </th>
          ))}
          <th scope="col" title={t("week.solved")}>
            <Icon name="check" />
            <span class="sr-only">{t("week.solved")}</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ member, solved }) => (
          <tr key={member.seat}>
            <th scope="row">
              <Name of={member} plain />
            </th>
            {club.dates.map((date) => (
              <Cell key={date} day={tryAt(member.days, { game, language: club.language, date })} />
            ))}
            <td>{solved}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** It leads to the replay, for a reader who has finished that puzzle. */
function Cell({ day }: { day?: Day }) {
  if (!day) return <td />;
  const late = day.on_time === false;
  const label = t("week.cell", { outcome: outcomeOf(day), late });
  const score = late ? t("week.late", { score: day.score! }) : day.score;
  const mark = day.solved ? score : <Icon name={day.finished ? "close" : "more"} />;
  return (
    <td>
      {day.game_id
        ? <a href={`g/${day.game_id}`} aria-label={label}>{mark}</a>
        : <span role="img" aria-label={label}>{mark}</span>}
    </td>
  );
}
