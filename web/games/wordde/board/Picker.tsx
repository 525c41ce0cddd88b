import { classes } from "../../../ui/classes.ts";
import { ALPHABET, implied } from "./cells.ts";
import { cellLook, Chance } from "./ClueBoard.tsx";
import type { Desk } from "./notes.ts";
import { useRoving } from "./roving.ts";
import { cellState, impliedState, rowName } from "../play/wording.ts";

interface PickerProps {
  desk: Desk;
  row: string;
  picked: string;
  onToggle(letter: string): void;
}

/** A to Z for one row of the answer, with all that the clue board knows, since a phone cannot show both. */
export function Picker({ desk, row, picked, onToggle }: PickerProps) {
  const { view, notes } = desk;
  return (
    <div class="wordde-picker" role="group" aria-label={`Letters for ${rowName(view, row)}`} {...useRoving()}>
      {ALPHABET.map((letter) => {
        const cell = notes.cell(row, letter);
        const inferred = implied(notes, row, letter);
        const look = inferred ? (inferred.holds ? "yes" : "no") : cellLook(cell);
        return (
          <button
            key={letter}
            type="button"
            class="wordde-cell"
            tabIndex={-1}
            data-letter={letter}
            aria-label={`${letter}: ${inferred ? impliedState(view, cell, inferred) : cellState(cell)}`}
            aria-pressed={picked.includes(letter)}
            onClick={() => onToggle(letter)}
          >
            <span class={classes("wordde-letter", !picked.includes(letter) && look)} translate={false}>{letter}</span>
            <Chance desk={desk} cell={cell} />
          </button>
        );
      })}
    </div>
  );
}
