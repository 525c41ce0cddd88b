import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { PartyView, RowView, SideView } from "../../../protocol.ts";
import { classes } from "../../../ui/classes.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { ShortName } from "../../../ui/ShortName.tsx";
import { ROWS } from "../play/Board.tsx";
import { guessers, type Lineup } from "../play/sides.tsx";
import { TILE_COLOURS, totalsText } from "../play/wording.ts";
import { t } from "./messages.ts";
import { type Frame, layWall } from "./wall-layout.ts";

/** In pixels. Letters any smaller cannot be read in the hand. */
const SMALLEST_CELL = 13;

interface WallProps {
  play: PartyView;
  lineups: Lineup[];
  wordLength: number;
  /** Show totals even where the letters are known. */
  covered?: boolean;
  /** Makes each board a button. Without it the wall is only looked at, so it shrinks rather than scroll. */
  onOpen?(side: number): void;
}

/** Every guesser's board at once, in seat order, so that no place on the wall means anything. It fills its parent. */
export function Wall({ play, lineups, wordLength, covered, onOpen }: WallProps) {
  const [frame, size] = useSize();
  const sides = guessers(play);
  const layout = size &&
    layWall(sides.length, size, { across: wordLength, down: ROWS.length }, onOpen ? SMALLEST_CELL : 0);
  return (
    <div class="party-wall" ref={frame}>
      {layout && (
        <ul
          class="plain-list"
          aria-label={t("wall.label")}
          style={{
            "--columns": layout.columns,
            "--gap": `${layout.gap}px`,
            "--height": `${layout.height}px`,
            "--size": `${layout.cell}px`,
            "--name-size": `${layout.nameSize}px`,
          }}
        >
          {sides.map((index) => {
            const side = play.sides[index];
            const lineup = lineups[index];
            const summary = summaryOf(side, lineup);
            const lettered = !covered && side.rows.some((row) => row.word);
            return (
              <li
                key={index}
                class={classes(
                  lineup.hue,
                  index === play.side && "own",
                  side.solved && "solved",
                  side.rows.some((row) => row.wrong) && "wrong",
                )}
              >
                <div aria-hidden="true">
                  <p class="name" style={{ "--characters": [...lineup.name].length }}>
                    <ShortName of={lineup} among={lineups} />
                  </p>
                  {side.solved && !lettered
                    ? (
                      <p class="party-wall-found">
                        <Icon name="check" />
                        {side.rows.length}
                      </p>
                    )
                    : ROWS.map((row) => <WallRow key={row} row={side.rows.at(row)} covered={covered} />)}
                </div>
                {onOpen
                  ? <button type="button" aria-label={summary} onClick={() => onOpen(index)} />
                  : <span class="sr-only">{summary}</span>}
              </li>
            );
          })}
        </ul>
      )}
    </div>
  );
}

function summaryOf({ solved, rows }: SideView, who: Lineup): string {
  if (solved) return t("wall.found", { who, rows: rows.length });
  const last = rows.at(-1);
  return last ? t("wall.last_row", { who, row: rows.length, totals: totalsText(last) }) : t("wall.no_rows", { who });
}

function WallRow({ row, covered }: { row?: RowView; covered?: boolean }) {
  if (!row) return <p class="party-wall-row" />;
  if (row.word && !covered) {
    return (
      <p class="party-wall-row lettered" translate={false}>
        {[...row.word].map((letter, place) => (
          <i key={place} class={TILE_COLOURS[row.tiles?.[place] ?? ""]}>{letter}</i>
        ))}
      </p>
    );
  }
  const tiles = [...Array(row.green ?? 0).fill("green"), ...Array(row.yellow ?? 0).fill("yellow")];
  return (
    <p class={classes("party-wall-row totals", row.state === "forfeited" && "forfeited")}>
      {tiles.map((colour, place) => <i key={place} class={colour} />)}
    </p>
  );
}

function useSize() {
  const element = useRef<HTMLDivElement>(null);
  const size = useSignal<Frame | null>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect: { width, height } }]) => {
      size.value = width && height ? { width, height } : null;
    });
    observer.observe(element.current!);
    return () => observer.disconnect();
  }, []);
  return [element, size.value] as const;
}
