import type { ComponentChildren } from "preact";
import { locale } from "../../locales/language.ts";
import { classes } from "../../ui/classes.ts";
import { Prose } from "../../ui/Prose.tsx";
import { SideName } from "../../ui/ShortName.tsx";
import { agencyAt } from "./agency.ts";
import { type Cell, contradicts, holds, ROGUE_ROW, ROGUES } from "./cells.ts";
import { Letters } from "./Letters.tsx";
import type { Glow } from "./lit.ts";
import { rich, t } from "./messages.ts";
import { type BoardClue, type Known, type Notes, showsFacts } from "./notes.ts";
import { useRoving } from "./roving.ts";
import { Scroller } from "./Scroller.tsx";
import { cellState, explain, percent, rowName } from "./wording.ts";

const givenLook = ({ given }: Cell) => given === "nobody" ? "spare" : given;

/** The classes that draw a cell's mark and its fact, wherever its letter appears. */
export function cellLook(cell: Cell): string {
  const { mark, fact } = cell;
  return classes(
    givenLook(cell) ?? mark,
    fact && (fact.holds ? "proven-yes" : "proven-no"),
    contradicts(cell) && "wrong",
  );
}

export function glowLook(glow?: Glow): string | undefined {
  return glow && classes("lit", glow.found && "found", glow.holds !== undefined && (glow.holds ? "lit-yes" : "lit-no"));
}

function Markable({ notes, cell, children }: { notes: Notes; cell: Cell; children?: ComponentChildren }) {
  const { row, letter } = cell;
  return (
    <button
      type="button"
      class="dossier-cell"
      tabIndex={-1}
      data-letter={letter}
      lang={locale}
      aria-label={t("cell.label", { row: rowName(notes, row), letter, state: cellState(cell) })}
      onClick={() => notes.tap(cell)}
      onFocus={() => notes.pointAt(cell)}
    >
      <span class={classes("dossier-letter", cellLook(cell), glowLook(cell.glow))} translate={false}>{letter}</span>
      {children}
    </button>
  );
}

/** A clue's word, whose letters are the same cells as in its target's row of the clue board. */
export function MarkableWord({ notes, clue }: { notes: Notes; clue: BoardClue }) {
  const { word, target } = clue;
  const lit = notes.lit?.clues.includes(notes.clues.indexOf(clue));
  const cellAt = (letter: string) => ({ ...notes.cell(target, letter), ...!lit && { glow: undefined } });
  if (target === notes.own) {
    return <Letters letters={word} label={word} look={(letter) => givenLook(notes.cell(target, letter))} />;
  }
  return (
    <span class="dossier-letters" role="group" lang={notes.language.code} translate={false} aria-label={word}>
      {[...word].map((letter, index) => <Markable key={index} notes={notes} cell={cellAt(letter)} />)}
    </span>
  );
}

/** A cell's odds, in a game that has them. */
export function Chance({ notes, cell: { fact, chance } }: { notes: Notes; cell: Cell }) {
  if (notes.assist !== "odds") return null;
  return <span class="dossier-chance" data-chance={fact || chance === undefined ? "" : percent(chance)} />;
}

export function RowName({ notes: { agencies }, row }: { notes: Pick<Known, "agencies">; row: string }) {
  if (row === ROGUE_ROW) return <b class="dossier-label">{t("row.rogues")}</b>;
  return <SideName of={agencyAt(agencies, row)} among={agencies} />;
}

function Row({ notes, row }: { notes: Notes; row: string }) {
  const cells = notes.alphabet.map((letter) => notes.cell(row, letter));
  const rogues = row === ROGUE_ROW;
  const found = cells.filter(holds).length;
  const places = rogues ? ROGUES : notes.hand.length;
  const label = rogues ? t("row.rogues") : t("row.label", { who: rowName(notes, row) });
  return (
    <div class={classes("dossier-row", notes.lit?.cells[row] && "lit")} role="group" aria-label={label}>
      <p>
        <RowName notes={notes} row={row} />
        <small>
          {found > places ? t("row.overfull", { found, extra: found - places }) : t("row.found", { found, places })}
        </small>
      </p>
      <div class="dossier-alphabet">
        {cells.map((cell) => (
          <Markable key={cell.letter} notes={notes} cell={cell}>
            <Chance notes={notes} cell={cell} />
          </Markable>
        ))}
      </div>
    </div>
  );
}

/** Where proven cells are not shown, any mark can be questioned. */
function Why({ notes: { assist, askWhy, pointedAt: cell } }: { notes: Notes }) {
  if (!askWhy || showsFacts(assist) || !cell?.mark || cell.mark === "maybe") return <span>{t("legend.tap")}</span>;
  return (
    <button type="button" class="dossier-why" onClick={() => askWhy(cell)}>
      <Prose>{rich("legend.why", { letter: cell.letter })}</Prose>
    </button>
  );
}

function Legend({ notes }: { notes: Notes }) {
  const { alphabet, assist } = notes;
  const sample = (look: string) => <span class={`dossier-letter ${look}`} translate={false}>{alphabet[0]}</span>;
  return (
    <p class="dossier-legend">
      <Why notes={notes} />
      {(["no", "yes", "maybe", "own"] as const).map((look) => (
        <span key={look} aria-hidden="true">{rich(`legend.${look}`, { sample: sample(look) })}</span>
      ))}
      {showsFacts(assist) && (
        <span class="dossier-assisted" aria-hidden="true">
          {rich(`legend.${assist}`, { no: sample("proven-no"), yes: sample("proven-yes") })}
        </span>
      )}
    </p>
  );
}

/** One line under the board: the cell pointed at, or else a mark that is wrong, or else how to mark. */
function Footnote({ notes }: { notes: Notes }) {
  const rows = [...notes.opponents, ROGUE_ROW];
  const cells = rows.flatMap((row) => notes.alphabet.map((letter) => notes.cell(row, letter)));
  const about = [notes.pointedAt, cells.find(contradicts)].find((cell) => cell && explain(notes, cell));
  return (
    <div class="dossier-footnote">
      <p class={about && contradicts(about) ? "problem" : "dossier-assisted"} aria-live="polite">
        <Prose>{about && explain(notes, about)}</Prose>
      </p>
      {!about && (notes.behind ? <p class="dossier-assisted">{t("board.behind")}</p> : <Legend notes={notes} />)}
    </div>
  );
}

/** The styles lay an alphabet out on one, two or three lines, with this many letters to a line. */
export function alphabetColumns({ length }: ArrayLike<string>) {
  return { "--one-line": length, "--two-lines": Math.ceil(length / 2), "--three-lines": Math.ceil(length / 3) };
}

/** The player's private notes: the whole alphabet for each of these rows. */
export function ClueBoard({ notes, rows }: { notes: Notes; rows: string[] }) {
  return (
    <div
      class="dossier-board dossier-paper"
      style={alphabetColumns(notes.alphabet)}
      role="group"
      aria-label={t("board.label")}
      aria-description={t("board.keys")}
      {...useRoving()}
    >
      <Scroller class="dossier-rows" lit={notes.lit}>
        {rows.map((row) => <Row key={row} notes={notes} row={row} />)}
      </Scroller>
      <Footnote notes={notes} />
    </div>
  );
}
