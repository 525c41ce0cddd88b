/** How a room's people did at the daily puzzles. */

import { useSignal } from "@preact/signals";
import type { Club, GameName } from "../../protocol.ts";
import { Button } from "../../ui/Button.tsx";
import { Name } from "../../ui/Name.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { dateText } from "../own-date.ts";
import { outcomeOf, playPuzzle, puzzleGames, puzzleOf } from "../puzzles.ts";
import { Boards } from "./Boards.tsx";
import { t } from "./messages.ts";
import { triesAt } from "./tries.ts";
import { Week } from "./Week.tsx";

const MOST_LISTED = 5;

interface ClubProps {
  club: Club;
  you: string | null;
}

export function ClubCard({ club, you }: ClubProps) {
  const showWeek = useSignal(false);
  const date = club.dates.at(-1)!;
  const played = puzzleGames().filter((game) => triesAt(club, game, date).length > 0);
  return (
    <section class="card stack club" aria-labelledby="club">
      <div class="card-heading">
        <h2 id="club">{t("club.title")}</h2>
        <Button kind="quiet" small onClick={() => showWeek.value = true}>{t("week.title")}</Button>
      </div>
      {played.length === 0 && <p class="hint">{t("club.nobody")}</p>}
      {played.map((game) => <Results key={game + date} club={club} you={you} game={game} date={date} />)}
      {showWeek.value && (
        <Sheet title={t("week.title")} onClose={() => showWeek.value = false}>
          <Week club={club} />
        </Sheet>
      )}
    </section>
  );
}

function Results({ club, you, game, date }: ClubProps & { game: GameName; date: string }) {
  const showBoards = useSignal(false);
  const title = puzzleOf(game).title();
  const tries = triesAt(club, game, date);
  const own = tries.find(({ member }) => member.seat === you)?.day;
  const friendsDone = tries.some(({ member, day }) => member.seat !== you && day.finished);
  const listed = tries.filter(({ member }, place) => place < MOST_LISTED || member.seat === you);
  const begun = Boolean(own);
  return (
    <div class="club-results">
      <div class="card-heading">
        <h3 class="eyebrow">{title}</h3>
        {!own?.finished && (
          <Button
            small
            aria-label={t("club.playLabel", { begun, title })}
            onClick={() => playPuzzle({ game, language: club.language, date })}
          >
            {t("club.play", { begun })}
          </Button>
        )}
        {own?.finished && friendsDone && (
          <Button
            small
            aria-label={t("club.boardsLabel", { title })}
            onClick={() => showBoards.value = true}
          >
            {t("club.boards")}
          </Button>
        )}
      </div>
      <ul class="plain-list">
        {listed.map(({ member, day }) => (
          <li key={member.seat}>
            <Name of={member} /> <span class="hint">{outcomeOf(day)}</span>
          </li>
        ))}
      </ul>
      {listed.length < tries.length && <p class="hint">{t("club.more", { count: tries.length - listed.length })}</p>}
      {!own?.finished && friendsDone && <p class="hint">{t("club.locked")}</p>}
      {showBoards.value && (
        <Sheet
          wide
          title={t("club.boardsTitle", { title, date: dateText(date) })}
          onClose={() => showBoards.value = false}
        >
          <Boards game={game} tries={tries.filter(({ day }) => day.game_id)} />
        </Sheet>
      )}
    </div>
  );
}
