import type { ComponentChildren } from "preact";
import type { RowView } from "../../../protocol.ts";
import { classes } from "../../../ui/classes.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { t } from "./messages.ts";
import { cellName, TILE_COLOURS, totalsText } from "./wording.ts";

export const ROWS = [0, 1, 2, 3, 4, 5];

/** A marker letter, with its tile if it has one. Decoration, unless it is given a `label`. */
export function Cell({ letter, tile, label }: { letter: string; tile?: string; label?: string }) {
  const colour = tile && TILE_COLOURS[tile];
  return (
    <span
      class={classes("party-cell", colour, tile === "-" && "bare")}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      {colour && <i key={colour} class={`party-tile ${colour}`} />}
      <b translate={false}>{letter}</b>
    </span>
  );
}

/** A word's cells in a line, each `--cell` wide. `tiles` is null while they await review. */
export function Word({ word, tiles }: { word: string; tiles: string | null }) {
  return (
    <span class="party-word">
      {[...word].map((letter, place) => (
        <Cell key={place} letter={letter} tile={tiles?.[place]} label={cellName(letter, tiles?.[place])} />
      ))}
    </span>
  );
}

/** A row whose letters the viewer may not see. Its tiles lie in a heap, since their places are secret too. */
function HiddenRow({ row, found }: { row: RowView; found: boolean }) {
  const tiles = [...Array(row.green ?? 0).fill("green"), ...Array(row.yellow ?? 0).fill("yellow")];
  return (
    <span class="party-heap" role="img" aria-label={totalsText(row, found)}>
      {tiles.map((colour, index) => <i key={`${colour}${index}`} class={`party-tile ${colour}`} />)}
      {!tiles.length && t("row.no_tiles", { pending: row.state === "pending" })}
    </span>
  );
}

/** On a row that a bot played in a person's place. */
export function BotMark() {
  return (
    <span class="party-flag by-bot" role="img" aria-label={t("row.by_bot")} title={t("row.by_bot")}>
      <Icon name="bot" />
    </span>
  );
}

function Row({ row, found, marksBots }: { row: RowView; found: boolean; marksBots?: boolean }) {
  if (row.state === "forfeited") {
    return (
      <span class="party-heap forfeited">
        <span>
          <Icon name="clock" /> {t("row.forfeited")}
        </span>
      </span>
    );
  }
  return (
    <>
      {row.word ? <Word word={row.word} tiles={row.tiles} /> : <HiddenRow row={row} found={found} />}
      {marksBots && row.by_bot && <BotMark />}
      {(row.wrong || row.corrected) && (
        <span class="party-flag" role="img" aria-label={t("row.flag", { wrong: row.wrong })}>
          <Icon name={row.wrong ? "flag" : "check"} />
        </span>
      )}
    </>
  );
}

interface BoardProps {
  rows: RowView[];
  label: string;
  /** The last row is the secret. */
  solved?: boolean;
  /** The board is a person's, so the rows that a bot played are marked. */
  marksBots?: boolean;
  /** Makes each row that has letters and tiles a button. */
  onExplain?: (row: number) => void;
  /** Laid over the first free row. */
  children?: ComponentChildren;
}

/** Six rows, sized by `--cell`. Wrap it in `.party-slate` for the whiteboard's frame. */
export function Board({ rows, label, solved = false, marksBots, onExplain, children }: BoardProps) {
  return (
    <div class="party-board" style={{ "--used": Math.min(rows.length, ROWS.length - 1) }}>
      <ol class="plain-list" aria-label={label}>
        {ROWS.map((index) => {
          const row = rows.at(index);
          const found = solved && index === rows.length - 1;
          return (
            <li
              key={index}
              class={classes("party-row", row?.state, row?.wrong && "wrong", found && "solved")}
              aria-hidden={!row}
            >
              {row && <Row row={row} found={found} marksBots={marksBots} />}
              {row?.tiles && onExplain && (
                <button
                  type="button"
                  aria-label={t("row.explain", { row: index + 1 })}
                  onClick={() => onExplain(index)}
                />
              )}
            </li>
          );
        })}
      </ol>
      {children && <div class="party-next">{children}</div>}
    </div>
  );
}
