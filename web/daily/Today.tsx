import { useComputed, useSignal } from "@preact/signals";
import { lazy } from "../loading/lazy.tsx";
import { Part } from "../loading/part.ts";
import { now } from "../net/clock.ts";
import { person } from "../net/person.ts";
import { OtherLanguage } from "../shell/OtherLanguage.tsx";
import { Button } from "../ui/Button.tsx";
import { classes } from "../ui/classes.ts";
import { Icon } from "../ui/Icon.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { dateText, firstDate, syncToday, today, useKeptFresh } from "./own-date.ts";
import { addDays, startOf } from "./dates.ts";
import { t } from "./messages.ts";
import { outcomeOf, playPuzzle, puzzleGames, type PuzzleName, puzzleOf, tryAt, usualLanguage } from "./puzzles.ts";

const Calendar = lazy(new Part("daily/calendar", () => import("./calendar/index.tsx")), (part) => part.Calendar);

/** The head of the home page. */
export function Today() {
  useKeptFresh(syncToday);
  const date = firstDate.value && today.value;
  const language = usualLanguage();
  return (
    <section class="today" aria-labelledby="today">
      <header>
        <h2 id="today">{t("today.title")}</h2>
        <p class="hint">
          <OtherLanguage code={language} />
          {date && <time dateTime={date}>{dateText(date)}</time>}
          {date && <NextPuzzles />}
        </p>
        <PastDays />
      </header>
      {puzzleGames().map((game) => <PuzzleTile key={game} game={game} language={language} date={date} />)}
    </section>
  );
}

export function PuzzleTile(puzzle: PuzzleName) {
  const { game } = puzzle;
  const day = tryAt(person.value?.days, puzzle);
  const streak = person.value?.daily[game]?.streak;
  return (
    <div class={classes("puzzle-tile", day?.finished && "done")} data-game={game}>
      <Button kind={day?.finished ? undefined : "primary"} meaning={game} onClick={() => playPuzzle(puzzle)}>
        <strong>{puzzleOf(game).title()}</strong>
        <span>
          <Icon name={day?.solved ? "check" : day?.finished ? "close" : "play"} />{" "}
          {day?.finished ? outcomeOf(day) : day ? t("today.resume") : t("today.play")}
        </span>
        {streak ? <small>{t("today.streak", { streak })}</small> : null}
      </Button>
    </div>
  );
}

export function NextPuzzles() {
  const left = useComputed(() => Math.ceil((startOf(addDays(today.value, 1)) - now.value) / 60_000)).value;
  return <span>{t("today.next", { hours: Math.floor(left / 60), minutes: left % 60 })}</span>;
}

export function PastDays(first: Partial<PuzzleName>) {
  const open = useSignal(false);
  return (
    <>
      <Button kind="quiet" small onClick={() => open.value = true}>{t("today.past")}</Button>
      {open.value && (
        <Sheet title={t("today.past")} onClose={() => open.value = false}>
          <Calendar {...first} onPick={() => open.value = false} />
        </Sheet>
      )}
    </>
  );
}
