import { GameArt } from "../../shell/home/GameCard.tsx";
import { OtherLanguage } from "../../shell/OtherLanguage.tsx";
import { Page } from "../../shell/Page.tsx";
import { Button } from "../../ui/Button.tsx";
import { dateText, firstDate, syncToday, today, useKeptFresh } from "../own-date.ts";
import { playPuzzle, type PuzzleName, puzzleOf } from "../puzzles.ts";
import { useIsOver } from "./is-over.ts";
import { t } from "./messages.ts";

/** What a shared link opens, for someone who has not begun that puzzle. */
export function Invitation({ game, language, date, onPlay }: Required<PuzzleName> & { onPlay(): void }) {
  useKeptFresh(syncToday);
  const puzzle = puzzleOf(game);
  const over = useIsOver(date);
  const closed = date > today.value ? t("door.early") : date < firstDate.value! ? t("door.gone") : null;
  const caveat = closed ?? (over && t("door.late"));
  return (
    <Page title={puzzle.title()} game={game}>
      <section class="card game-card join-card puzzle-invitation">
        <GameArt game={game} />
        <div class="stack">
          <p class="eyebrow">
            <OtherLanguage code={language} />
            {dateText(date, { dateStyle: "full" })}
          </p>
          <h1>{puzzle.title()}</h1>
          <p>{puzzle.blurb()} {t("door.same")}</p>
          {caveat && <p class="local-only">{caveat}</p>}
          {!closed && <Button kind="primary" icon="play" onClick={onPlay}>{t("door.play")}</Button>}
          {date !== today.value && (
            <Button
              kind={closed ? "primary" : undefined}
              onClick={() => playPuzzle({ game, language, date: today.value })}
            >
              {t("door.today")}
            </Button>
          )}
        </div>
      </section>
    </Page>
  );
}
