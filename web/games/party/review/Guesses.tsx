import { Word } from "../play/Board.tsx";
import type { GameRecord, PartyBoardReport, PartyGuessFigures, PartyRowReport } from "../../../protocol.ts";
import { classes } from "../../../ui/classes.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { actorAt, isOwnMove, moverAt } from "../../../review/credit.ts";
import { Jump, Meter } from "../../../review/parts.tsx";
import { Prose } from "../../../ui/Prose.tsx";
import type { JumpTo, Side } from "../../../review/recap.ts";
import { rich, t } from "./messages.ts";

function remarks(record: GameRecord, row: PartyRowReport, side: Side, gaveUp: boolean): (string | false | null)[] {
  return [
    row.by && (side.team || !isOwnMove(record, row.event)) && t("row.playedBy", { who: actorAt(record, row.event) }),
    row.fate !== "stood" && t(`row.${gaveUp && row.fate === "unreviewed" ? "takenBack" : row.fate}`),
    !row.in_dictionary && row.fate !== "challenged" && t("row.unknown"),
    row.wrong && t("row.wrong"),
    row.corrected && t("row.corrected"),
    row.misled && t("row.misled"),
  ];
}

/** What the guess did to the words that fitted. */
function narrowing(figures: PartyGuessFigures, found: boolean) {
  const { words_before: before, words_after: after, likely_after: likely, chance } = figures;
  if (found && before === 1) return rich("row.onlyWord");
  if (found) return rich("row.found", { before, percent: Math.round(100 * chance) });
  return rich("row.narrowed", { before, after, listed: likely.length === after, words: likely.join(", ") });
}

function bestGuess({ words_before, best, best_words_after }: PartyGuessFigures, word: string | null, secret: string) {
  if (best === word) return words_before > 1 && t("row.best");
  return rich("row.bestBet", { word: best, compare: word !== secret && best !== secret, after: best_words_after });
}

function Notes({ record, board, row, side, secret }: Omit<GuessesProps, "jump"> & { row: PartyRowReport }) {
  return (
    <div class="after-notes">
      {row.figures && <p>{narrowing(row.figures, row.word === secret)}</p>}
      {row.figures && <p class="muted">{bestGuess(row.figures, row.word, secret)}</p>}
      <i>
        <Prose names={record.players}>{remarks(record, row, side, board.ending === "gave_up")}</Prose>
      </i>
    </div>
  );
}

function ending(record: GameRecord, { ending, solved, rows }: PartyBoardReport): string {
  return solved && moverAt(record, rows.at(-1)!.event)!.stand_in ? "standIn" : ending;
}

interface GuessesProps {
  record: GameRecord;
  board: PartyBoardReport;
  side: Side;
  secret: string;
  jump: JumpTo;
}

export function Guesses({ record, board, side, secret, jump }: GuessesProps) {
  return (
    <div class="after-guesses">
      <div class="after-figures after-guesser">
        <h4>
          {side.badge}
          <small>
            {t("board.ending", { how: ending(record, board), score: board.score })}
          </small>
        </h4>
        {board.rows.length > 0 &&
          [t("skill"), t("luck")].map((figure) => <span key={figure} class="eyebrow" aria-hidden="true">{figure}
          </span>)}
      </div>
      {board.rows.length === 0 && board.ending !== "gave_up" && <p class="hint">{t("board.empty")}</p>}
      <ol class="plain-list">
        {board.rows.map((row) => (
          <li key={row.event} class={classes("after-figures", row.fate)}>
            <Jump to={row.event} jump={jump}>
              {row.word ? <Word word={row.word} tiles={row.tiles} /> : (
                <span class="hint">
                  <Icon name="clock" /> {t("row.late")}
                </span>
              )}
            </Jump>
            {row.figures && <Meter label={t("skill")} value={row.figures.skill} />}
            {row.figures?.luck != null && <Meter label={t("luck")} value={row.figures.luck} />}
            <Notes record={record} board={board} row={row} side={side} secret={secret} />
          </li>
        ))}
      </ol>
    </div>
  );
}
