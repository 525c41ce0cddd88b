import { Word } from "../../party/Board.tsx";
import type { PartyBoardReport, PartyRowReport } from "../../protocol.ts";
import { classes } from "../../ui/classes.ts";
import { Icon } from "../../ui/Icon.tsx";
import { isolate, listed, plural } from "../../ui/text.ts";
import { Jump, Meter } from "../parts.tsx";
import type { Side } from "../recap.ts";

const FATES: Record<PartyRowReport["fate"], string> = {
  stood: "",
  challenged: "Challenged and erased.",
  erased: "Erased when a row above was put right.",
  unreviewed: "The round ended before the Host marked it.",
};

function remarks(row: PartyRowReport, side: Side): string {
  const by = side.team && side.players.find(({ seat }) => seat === row.by);
  return [
    by && `Played by ${isolate(by.name)}.`,
    FATES[row.fate],
    !row.in_dictionary && row.fate !== "challenged" && "Not in the dictionary.",
    row.wrong && "The Host’s tiles were wrong.",
    row.corrected && "The Host’s tiles were put right.",
    row.misled && "It followed wrong tiles, so it is left out of the averages.",
  ].filter(Boolean).join(" ");
}

/** What the guess did to the words that fitted, and what the best guess would have done. */
function Worth({ row: { word, true_tiles, figures } }: { row: PartyRowReport }) {
  if (!figures) return null;
  const { words_before, words_after, likely_after, best, best_words_after } = figures;
  const found = true_tiles === "GGGGG";
  const left = words_after > 1 && likely_after.length === words_after && `: ${listed(likely_after)}`;
  return (
    <>
      <p>
        {!found
          ? (
            <>
              {plural(words_before, "word")} → <b>{words_after.toLocaleString("en-GB")} left</b>
              {left}
            </>
          )
          : <b>{words_before > 1 ? `Found, out of ${plural(words_before, "word")}` : "Found: the only word left"}</b>}
      </p>
      {words_before > 1 || best !== word
        ? (
          <p class="muted">
            {best === word ? "As good as any guess" : (
              <>
                Best guess: <b>{best}</b>
                {!found && words_before > 1 && `, leaving ${best_words_after.toLocaleString("en-GB")}`}
              </>
            )}
          </p>
        )
        : null}
    </>
  );
}

interface GuessesProps {
  board: PartyBoardReport;
  side: Side;
  jump(event: number): void;
}

export function Guesses({ board, side, jump }: GuessesProps) {
  return (
    <div class="after-guesses">
      <div class="after-figures after-guesser">
        <h4>
          {side.badge}
          <small>{board.solved ? "Found" : "Not found"} · {plural(board.score, "point")}</small>
        </h4>
        <span class="eyebrow" aria-hidden="true">Skill</span>
        <span class="eyebrow" aria-hidden="true">Luck</span>
      </div>
      {board.rows.length === 0 && <p class="hint">The round was over before a guess was made.</p>}
      <ol class="plain-list">
        {board.rows.map((row) => (
          <li key={row.event} class={classes("after-figures", row.fate)}>
            <Jump onClick={() => jump(row.event)}>
              {row.word ? <Word word={row.word} tiles={row.tiles} /> : (
                <span class="hint">
                  <Icon name="clock" /> Out of time
                </span>
              )}
            </Jump>
            {row.figures && <Meter label="Skill" value={row.figures.skill} />}
            {row.figures && <Meter label="Luck" value={row.figures.luck} />}
            <div class="after-notes">
              <Worth row={row} />
              <p>
                <i>{remarks(row, side)}</i>
              </p>
            </div>
          </li>
        ))}
      </ol>
    </div>
  );
}
