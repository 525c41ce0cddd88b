import { ROWS } from "../play/Board.tsx";
import type { GameProps } from "../play/sides.tsx";
import { t } from "./messages.ts";

/** Pips across and down in one row. There are few sizes, so that the pips seldom change theirs. */
const GRIDS = [[5, 2], [7, 3], [10, 4]];

/**
 * The whiteboard's margin when the rivals are too many for a column each. Each rival is a pip, level with the row that
 * they are on, and a green tile once they have found the word there.
 */
export function Field({ game: { play }, rivals }: { game: GameProps; rivals: number[] }) {
  const found = rivals.filter((side) => play.sides[side].solved);
  const rows = ROWS.map((row) => ({
    done: found.filter((side) => play.sides[side].rows.length === row + 1),
    guessing: rivals.filter((side) => {
      const { may_guess, rows } = play.sides[side];
      return may_guess ? rows.length === row : rows.at(row)?.state === "pending";
    }),
  }));
  const fullest = Math.max(...rows.map(({ done, guessing }) => done.length + guessing.length));
  const [across, lines] = GRIDS.find(([across, lines]) => across * lines >= fullest) ?? GRIDS.at(-1)!;
  return (
    <div class="party-field" style={{ "--across": across, "--lines": lines }}>
      <p class="party-head">
        <b>{t("field.others", { count: rivals.length })}</b> <span>{t("field.found", { found: found.length })}</span>
      </p>
      <ol class="plain-list" aria-label={t("field.label")}>
        {rows.map(({ done, guessing }, row) => (
          <li key={row}>
            <span
              role="img"
              aria-label={t("field.row", { row: row + 1, found: done.length, guessing: guessing.length })}
            >
              {done.map((side) => <i key={`found ${side}`} class="found" />)}
              {guessing.map((side) => <i key={side} />)}
            </span>
          </li>
        ))}
      </ol>
    </div>
  );
}
