/** Past days, a month at a time. */

import { useSignal } from "@preact/signals";
import { Loading } from "../../loading/lazy.tsx";
import { now } from "../../net/clock.ts";
import { useFetched } from "../../net/fetched.ts";
import type { Day } from "../../protocol.ts";
import { LanguageChoice } from "../../shell/LanguageChoice.tsx";
import { IconButton } from "../../ui/Button.tsx";
import { classes } from "../../ui/classes.ts";
import { Choice } from "../../ui/fields.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { useTapGuard } from "../../ui/tap-guard.ts";
import { dateText, firstDate, syncToday, today } from "../own-date.ts";
import { addDays, endEverywhere, weeksOf } from "../dates.ts";
import { allTries } from "../history.ts";
import {
  chosenLanguage,
  outcomeOf,
  playPuzzle,
  puzzleGames,
  type PuzzleName,
  puzzleOf,
  tryAt,
  usualLanguage,
} from "../puzzles.ts";
import { t } from "./messages.ts";

const monthOf = (date: string) => date.slice(0, 7);

export function Calendar({ onPick, ...first }: Partial<PuzzleName> & { onPick(): void }) {
  const games = puzzleGames();
  const game = useSignal(first.game ?? games[0]);
  const language = useSignal(first.language ?? usualLanguage());
  const turnedTo = useSignal<string | null>(null);
  const { answer: tries, failure } = useFetched("tries", () => syncToday().then(allTries));
  if (!tries) return <Loading failure={failure} />;

  const month = turnedTo.value ?? monthOf(today.value);
  const weeks = weeksOf(month);
  const turn = (days: number) => turnedTo.value = monthOf(addDays(`${month}-01`, days));

  const puzzleAt = (date: string) => ({ game: game.value, language: language.value, date });

  function pick(date: string) {
    playPuzzle(puzzleAt(date));
    onPick();
  }

  return (
    <div class="stack calendar">
      {games.length > 1 && (
        <Choice
          label={<span class="sr-only">{t("calendar.puzzle")}</span>}
          value={game.value}
          options={games.map((each) => [each, puzzleOf(each).title()] as const)}
          onChange={(chosen) => game.value = chosen}
        />
      )}
      <div class="calendar-month">
        <IconButton
          icon="back"
          label={t("calendar.earlier")}
          disabled={month <= monthOf(firstDate.value!)}
          onClick={() => turn(-1)}
        />
        <h3 id="month" aria-live="polite">{dateText(`${month}-01`, { month: "long", year: "numeric" })}</h3>
        <IconButton
          icon="next"
          label={t("calendar.later")}
          disabled={month >= monthOf(today.value)}
          onClick={() => turn(31)}
        />
      </div>
      <table aria-labelledby="month">
        <thead>
          <tr>
            {weeks[1].map((date) => <th key={date} scope="col">{dateText(date!, { weekday: "short" })}</th>)}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week, row) => (
            <tr key={row}>
              {week.map((date, column) => (
                <td key={date ?? column}>
                  {date && <DayButton date={date} day={tryAt(tries, puzzleAt(date))} onClick={() => pick(date)} />}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="hint">{t("calendar.noStreak", { grace: now.peek() < endEverywhere(addDays(today.value, -1)) })}</p>
      <LanguageChoice
        label={t("calendar.language")}
        hint={t("calendar.language.hint")}
        value={language.value}
        onChange={(code) => chosenLanguage.value = language.value = code}
      />
    </div>
  );
}

function DayButton({ date, day, onClick }: { date: string; day?: Day; onClick(): void }) {
  const stray = useTapGuard();
  const outcome = day ? outcomeOf(day) : t("calendar.unplayed");
  return (
    <button
      type="button"
      class={classes(day && "tried", day?.solved && "solved")}
      aria-label={t("calendar.day", { date: dateText(date, { day: "numeric", month: "long" }), outcome })}
      aria-current={date === today.value ? "date" : undefined}
      disabled={!day && (date > today.value || date < firstDate.value!)}
      onClick={(event) => stray(event) || onClick()}
    >
      {dateText(date, { day: "numeric" })}
      {day && <Icon name={day.solved ? "check" : day.finished ? "close" : "pause"} />}
    </button>
  );
}
