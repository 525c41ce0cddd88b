import { useLayoutEffect } from "preact/hooks";
import type { RowView } from "../../../protocol.ts";
import { Button } from "../../../ui/Button.tsx";
import { Sheet } from "../../../ui/Sheet.tsx";
import { speak } from "../../../ui/sound.ts";
import { Cell } from "./Board.tsx";
import { Sentence } from "./Sentence.tsx";
import { cellName, meaning, rowText } from "./wording.ts";

interface ExplanationProps {
  rows: RowView[];
  /** Which row to explain, if any. */
  index: number | null;
  onClose: () => void;
}

/** One row, letter by letter. */
export function Explanation({ rows, index, onClose }: ExplanationProps) {
  const row = index === null ? undefined : rows.at(index);
  // A correction can erase the row, and the next guess to take its place was not asked about.
  useLayoutEffect(() => {
    if (index !== null && !row?.tiles) onClose();
  });
  if (index === null || !row?.word || !row.tiles) return null;
  const { word, tiles } = row;
  return (
    <Sheet title={<Sentence text={`Row ${index + 1}: ${word}`} />} onClose={onClose}>
      <div class="stack">
        {row.wrong && <p class="problem">The Host laid these tiles wrongly. This is what they claimed.</p>}
        {row.corrected && <p class="hint">This row had wrong tiles at first. These are the true ones.</p>}
        <ol class="party-meanings plain-list">
          {[...word].map((letter, place) => (
            <li key={place}>
              <span class="party-word">
                <Cell letter={letter} tile={tiles[place]} label={cellName(letter, tiles[place])} />
              </span>
              <Sentence text={meaning(word, tiles, place)} />
            </li>
          ))}
        </ol>
        {"speechSynthesis" in globalThis && (
          <Button icon="speaker" onClick={() => speak(rowText(row))}>Read it out</Button>
        )}
      </div>
    </Sheet>
  );
}

export function Legend() {
  return (
    <ul class="party-legend plain-list">
      <li>
        <i class="party-tile green" /> right letter, right place
      </li>
      <li>
        <i class="party-tile yellow" /> right letter, wrong place
      </li>
    </ul>
  );
}
