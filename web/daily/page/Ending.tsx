import { gameClient } from "../../games/registry.ts";
import { Loading } from "../../loading/lazy.tsx";
import { useFetched } from "../../net/fetched.ts";
import { person } from "../../net/person.ts";
import type { Day } from "../../protocol.ts";
import type { InRoom } from "../../shell/room/in-room.ts";
import { classes } from "../../ui/classes.ts";
import { syncToday, today, useKeptFresh } from "../own-date.ts";
import { allTries } from "../history.ts";
import { outcomeOf, puzzleGames, type PuzzleName, puzzleOf, tryAt } from "../puzzles.ts";
import { NextPuzzles, PastDays, PuzzleTile } from "../Today.tsx";
import { t } from "./messages.ts";
import { Share } from "./Share.tsx";

async function findTry(puzzle: PuzzleName): Promise<Day | undefined> {
  await syncToday();
  return tryAt(person.value?.days, puzzle) ?? tryAt(await allTries(), puzzle);
}

export function Ending({ room, view, date, handsOff }: InRoom & { date: string; handsOff: boolean }) {
  const { game, language: { code: language } } = view;
  const { Result } = gameClient(game);
  const { answer, failure } = useFetched(date, () => findTry({ game, language, date }), {
    complete: (day) => !day || day.finished,
  });
  const day = answer?.finished ? answer : undefined;
  const { streak = 0, best_streak: best = 0 } = person.value?.daily[game] ?? {};
  const same = date === today.value;
  const others = puzzleGames().filter((other) => !same || other !== game);
  useKeptFresh(syncToday);

  return (
    <div class={classes("lobby puzzle-ending", handsOff && "hands-off")}>
      <div class="lobby-body">
        <div class="puzzle-result">
          <Result room={room} view={view} play={view.play!} />
        </div>
        <div class="stack roomy">
          <section class="card stack centred" aria-label={t("ending.title")}>
            {day
              ? (
                <>
                  <h2>{outcomeOf(day)}</h2>
                  <p class="puzzle-picture" aria-hidden="true">{puzzleOf(game).picture(day.grid!)}</p>
                  {best > streak && <p class="hint">{t("ending.best", { best })}</p>}
                </>
              )
              : <Loading failure={failure} />}
            <a class="button" href={`g/${view.game_id}`}>{t("ending.replay")}</a>
          </section>
          <section class="today" aria-labelledby="more-puzzles">
            <header>
              <h2 id="more-puzzles">{t("ending.more", { same: same && others.length > 0 })}</h2>
              <p class="hint">
                <NextPuzzles />
              </p>
              <PastDays game={game} language={language} />
            </header>
            {others.map((other) => <PuzzleTile key={other} game={other} language={language} date={today.value} />)}
          </section>
        </div>
      </div>
      {day && (
        <div class="start-bar">
          <p class="puzzle-streak">{day.on_time ? t("ending.streak", { streak }) : t("ending.late")}</p>
          <Share day={day} streak={day.on_time && day.solved && same ? streak : 0} />
        </div>
      )}
    </div>
  );
}
