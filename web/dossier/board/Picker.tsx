import { classes } from "../../ui/classes.ts";
import { implied } from "./cells.ts";
import { alphabetColumns, cellLook, Chance } from "./ClueBoard.tsx";
import { t } from "./messages.ts";
import type { Notes } from "./notes.ts";
import { useRoving } from "./roving.ts";
import { cellState, impliedState, rowName } from "./wording.ts";

interface PickerProps {
  notes: Notes;
  row: string;
  picked: string;
  onToggle(letter: string): void;
}

/** The alphabet for one row of an answer, with all that the clue board knows, since a phone cannot show both. */
export function Picker({ notes, row, picked, onToggle }: PickerProps) {
  const label = t("picker.label", { row: rowName(notes, row) });
  return (
    <div
      class="dossier-picker"
      style={alphabetColumns(notes.alphabet)}
      role="group"
      aria-label={label}
      {...useRoving()}
    >
      {notes.alphabet.map((letter) => {
        const cell = notes.cell(row, letter);
        const inferred = implied(notes, row, letter);
        const look = inferred ? (inferred.holds ? "yes" : "no") : cellLook(cell);
        const state = inferred ? impliedState(notes, cell, inferred) : cellState(cell);
        return (
          <button
            key={letter}
            type="button"
            class="dossier-cell"
            tabIndex={-1}
            data-letter={letter}
            aria-label={t("picker.letter", { letter, state })}
            aria-pressed={picked.includes(letter)}
            onClick={() => onToggle(letter)}
          >
            <span class={classes("dossier-letter", !picked.includes(letter) && look)} translate={false}>{letter}</span>
            <Chance notes={notes} cell={cell} />
          </button>
        );
      })}
    </div>
  );
}
