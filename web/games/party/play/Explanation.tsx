import { useLayoutEffect } from "preact/hooks";
import type { RowView } from "../../../protocol.ts";
import { Button } from "../../../ui/Button.tsx";
import { Sheet } from "../../../ui/Sheet.tsx";
import { speak } from "../../../ui/sound.ts";
import { Cell } from "./Board.tsx";
import { rich, t } from "./messages.ts";
import { cellName, rowText, TILE_COLOURS } from "./wording.ts";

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
    <Sheet title={rich("explain.title", { row: index + 1, word })} onClose={onClose}>
      <div class="stack">
        {row.wrong && <p class="problem">{t("explain.wrong")}</p>}
        {row.corrected && <p class="hint">{t("explain.corrected")}</p>}
        <ol class="party-meanings plain-list">
          {[...word].map((letter, place) => (
            <li key={place}>
              <span class="party-word">
                <Cell letter={letter} tile={tiles[place]} label={cellName(letter, tiles[place])} />
              </span>
              <span key={tiles}>{explainTile(word, tiles, place)}</span>
            </li>
          ))}
        </ol>
        {"speechSynthesis" in globalThis && (
          <Button icon="speaker" onClick={() => speak(rowText(row))}>{t("explain.speak")}</Button>
        )}
      </div>
    </Sheet>
  );
}

/** What one tile says, given the others in its row. */
function explainTile(word: string, tiles: string, place: number) {
  const colour = TILE_COLOURS[tiles[place]];
  if (colour) return t(`explain.${colour}`);
  const letter = word[place];
  const copies = [...word].filter((other, index) => other === letter && tiles[index] !== "-").length;
  return copies ? rich("explain.surplus", { letter, copies }) : t("explain.absent");
}

export function Legend() {
  return (
    <ul class="party-legend plain-list">
      <li>
        <i class="party-tile green" /> {t("legend.green")}
      </li>
      <li>
        <i class="party-tile yellow" /> {t("legend.yellow")}
      </li>
    </ul>
  );
}
