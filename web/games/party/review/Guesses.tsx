import { Word } from "../play/Board.tsx";
import type { GameRecord, PartyBoardReport, PartyGuessFigures, PartyRowReport } from "../../../protocol.ts";
import { classes } from "../../../ui/classes.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { plural } from "../../../ui/text.ts";
import { actorAt, isOwnMove, moverAt } from "../../../review/credit.ts";
import { Jump, Meter } from "../../../review/parts.tsx";
import { Prose } from "../../../review/Prose.tsx";
import type { JumpTo, Side } from "../../../review/recap.ts";

const FATES: Record<PartyRowReport["fate"], string> = {
  stood: "",
  challenged: "Challenged and erased.",
  erased: "Erased when a row above was put right.",
  unreviewed: "The round ended before the Host marked it.",
};

function remarks(record: GameRecord, row: PartyRowReport, side: Side): string {
  return [
    row.by && (side.team || !isOwnMove(record, row.event)) && `Played by ${actorAt(record, row.event)}.`,
    FATES[row.fate],
    !row.in_dictionary && row.fate !== "challenged" && "Not in the dictionary.",
    row.wrong && "The Host’s tiles were wrong.",
    row.corrected && "The Host’s tiles were put right.",
    row.misled && "Misled by wrong tiles, so not counted.",
  ].filter(Boolean).join(" ");
}

function chanceText(chance: number): string {
  return chance < 0.005 ? "under 1%" : chance >= 0.995 ? "over 99%" : `${Math.round(100 * chance)}%`;
}

/** What the guess did to the words that fitted. */
function narrowing({ words_before, words_after, likely_after, chance }: PartyGuessFigures, found: boolean) {
  if (found && words_before === 1) return <b>The only word left</b>;
  if (found) {
    return (
      <>
        <b>Found, out of {plural(words_before, "word")}</b>: its chance was {chanceText(chance)}
      </>
    );
  }
  return (
    <>
      {plural(words_before, "word")} → <b>{words_after.toLocaleString("en-GB")} left</b>
      {likely_after.length === words_after && (
        <>
          : <span translate={false}>{likely_after.join(", ")}</span>
        </>
      )}
    </>
  );
}

function bestGuess({ words_before, best, best_words_after }: PartyGuessFigures, word: string | null, secret: string) {
  if (best === word) return words_before > 1 && "★ As good as any guess";
  return (
    <>
      Best bet: <b translate={false}>{best}</b>
      {word !== secret && best !== secret && `, which would have left ${best_words_after.toLocaleString("en-GB")}`}
    </>
  );
}

function Notes({ record, row, side, secret }: { record: GameRecord; row: PartyRowReport; side: Side; secret: string }) {
  return (
    <div class="after-notes">
      {row.figures && <p>{narrowing(row.figures, row.word === secret)}</p>}
      {row.figures && <p class="muted">{bestGuess(row.figures, row.word, secret)}</p>}
      <i>
        <Prose record={record}>{remarks(record, row, side)}</Prose>
      </i>
    </div>
  );
}

function ending(record: GameRecord, { solved, rows }: PartyBoardReport): string {
  if (!solved) return "Not found";
  return moverAt(record, rows.at(-1)!.event)!.stand_in ? "Found by a stand-in" : "Found";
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
            {ending(record, board)} · {plural(board.score, "point")}
          </small>
        </h4>
        <span class="eyebrow" aria-hidden="true">Skill</span>
        <span class="eyebrow" aria-hidden="true">Luck</span>
      </div>
      {board.rows.length === 0 && <p class="hint">The round was over before a guess was made.</p>}
      <ol class="plain-list">
        {board.rows.map((row) => (
          <li key={row.event} class={classes("after-figures", row.fate)}>
            <Jump to={row.event} jump={jump}>
              {row.word ? <Word word={row.word} tiles={row.tiles} /> : (
                <span class="hint">
                  <Icon name="clock" /> Out of time
                </span>
              )}
            </Jump>
            {row.figures && <Meter label="Skill" value={row.figures.skill} />}
            {row.figures?.luck != null && <Meter label="Luck" value={row.figures.luck} />}
            <Notes record={record} row={row} side={side} secret={secret} />
          </li>
        ))}
      </ol>
    </div>
  );
}
