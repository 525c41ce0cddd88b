import type { ComponentChildren } from "preact";
import type { Clue } from "../../../protocol.ts";
import { classes } from "../../../ui/classes.ts";
import { personAt } from "../../../ui/Name.tsx";
import { ALPHABET, type Cell, contradicts, holds, ROGUE_ROW, ROGUES } from "./cells.ts";
import { Letters } from "./Letters.tsx";
import type { Desk } from "./notes.ts";
import { useRoving } from "./roving.ts";
import { Scroller } from "./Scroller.tsx";
import { ShortName } from "./ShortName.tsx";
import { Sentence } from "../play/Sentence.tsx";
import { cellState, explain, peopleOf, percent, rowName, tally } from "../play/wording.ts";

/** The classes that draw a cell's mark and its fact, wherever its letter appears. */
export function cellLook(cell: Cell): string {
  const { given, mark, fact } = cell;
  return classes(given ?? mark, fact && (fact.holds ? "proven-yes" : "proven-no"), contradicts(cell) && "wrong");
}

function Markable({ desk: { view, notes }, cell, children }: { desk: Desk; cell: Cell; children?: ComponentChildren }) {
  const { row, letter } = cell;
  return (
    <button
      type="button"
      class="wordde-cell"
      tabIndex={-1}
      data-letter={letter}
      aria-label={`${rowName(view, row)}, ${letter}: ${cellState(cell)}`}
      onClick={() => notes.cycle(row, letter)}
      onFocus={() => notes.pointAt(row, letter)}
    >
      <span class={classes("wordde-letter", cellLook(cell))} translate={false}>{letter}</span>
      {children}
    </button>
  );
}

/** A clue's word, whose letters are the same cells as in its target's row of the clue board. */
export function MarkableWord({ desk, clue: { word, target } }: { desk: Desk; clue: Clue }) {
  if (target === desk.view.you) {
    return <Letters letters={word} label={word} look={(letter) => desk.notes.cell(target, letter).given} />;
  }
  return (
    <span class="wordde-letters" role="group" translate={false} aria-label={word}>
      {[...word].map((letter, index) => <Markable key={index} desk={desk} cell={desk.notes.cell(target, letter)} />)}
    </span>
  );
}

/** A cell's odds, in a game that has them. */
export function Chance({ desk, cell: { fact, chance } }: { desk: Desk; cell: Cell }) {
  if (desk.play.options.assist !== "odds") return null;
  return <span class="wordde-chance" data-chance={fact || chance === undefined ? "" : percent(chance)} />;
}

export function RowName({ desk, row }: { desk: Desk; row: string }) {
  if (row === ROGUE_ROW) return <b class="wordde-label">Rogues</b>;
  return <ShortName of={personAt(desk.view, row)} among={peopleOf(desk)} avatar />;
}

function Row({ desk, row }: { desk: Desk; row: string }) {
  const { view, play, notes } = desk;
  const cells = ALPHABET.map((letter) => notes.cell(row, letter));
  const found = cells.filter(holds).length;
  const rogues = row === ROGUE_ROW;
  return (
    <div class="wordde-row" role="group" aria-label={rogues ? "Rogues" : `Agents of ${rowName(view, row)}`}>
      <p>
        <RowName desk={desk} row={row} />
        <small>{tally(found, rogues ? ROGUES : play.hand_size)}</small>
      </p>
      <div class="wordde-alphabet">
        {cells.map((cell) => (
          <Markable key={cell.letter} desk={desk} cell={cell}>
            <Chance desk={desk} cell={cell} />
          </Markable>
        ))}
      </div>
    </div>
  );
}

function Legend({ play }: Desk) {
  return (
    <p class="wordde-legend" aria-hidden="true">
      <span>Tap to mark</span>
      {(["no", "yes", "maybe"] as const).map((look) => (
        <span key={look}>
          <Letters letters="A" look={look} /> {look}
        </span>
      ))}
      <span>
        <Letters letters="A" look="own" /> yours
      </span>
      {play.options.assist !== "off" && (
        <span class="wordde-assisted">
          Proven <span class="wordde-letter proven-no" translate={false}>A</span> no{" "}
          <span class="wordde-letter proven-yes" translate={false}>A</span>{" "}
          yes{play.options.assist === "odds" && ". Figures are % chances"}
        </span>
      )}
    </p>
  );
}

/** One line under the board: the cell pointed at, or else a mark that is wrong, or else how to mark. */
function Footnote(desk: Desk) {
  const { notes } = desk;
  const cells = [...notes.opponents, ROGUE_ROW].flatMap((row) => ALPHABET.map((letter) => notes.cell(row, letter)));
  const about = [notes.pointedAt, cells.find(contradicts)].find((cell) => cell && explain(desk, cell));
  return (
    <div class="wordde-footnote">
      <p class={about && contradicts(about) ? "problem" : "wordde-assisted"} aria-live="polite">
        {about && <Sentence text={explain(desk, about)!} />}
      </p>
      {!about && (notes.behind ? <p class="wordde-assisted">Weighing the latest clue…</p> : <Legend {...desk} />)}
    </div>
  );
}

/** The player's private notes: A to Z for each of these rows. */
export function ClueBoard({ desk, rows }: { desk: Desk; rows: string[] }) {
  return (
    <div
      class="wordde-board wordde-paper"
      role="group"
      aria-label="Clue board"
      aria-description="Arrow keys move. Space marks a letter no, yes or maybe."
      {...useRoving()}
    >
      <Scroller class="wordde-rows">{rows.map((row) => <Row key={row} desk={desk} row={row} />)}</Scroller>
      <Footnote {...desk} />
    </div>
  );
}
