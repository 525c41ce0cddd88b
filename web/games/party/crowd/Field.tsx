import { ROWS } from "../play/Board.tsx";
import type { GameProps } from "../play/sides.tsx";
import { t } from "./messages.ts";

/**
 * The whiteboard's margin when the rivals are too many for a column each. Each rival is a pip, level with the row that
 * they are on, and a green tile once they have found the word there.
 */
export function Field({ game: { play }, rivals }: { game: GameProps; rivals: number[] }) {
  const found = rivals.filter((side) => play.sides[side].solved);
  // The pips are sized for everyone to fit on one row, as they do at the start.
  const lines = Math.ceil(Math.sqrt(rivals.length / 3));
  return (
    <div class="party-field" style={{ "--lines": lines, "--across": Math.ceil(rivals.length / lines) }}>
      <p class="party-head">
        <b>{t("field.others", { count: rivals.length })}</b> <span>{t("field.found", { found: found.length })}</span>
      </p>
      <ol class="plain-list" aria-label={t("field.label")}>
        {ROWS.map((row) => {
          const done = found.filter((side) => play.sides[side].rows.length === row + 1);
          const guessing = rivals.filter((side) => {
            const { may_guess, rows } = play.sides[side];
            return may_guess ? rows.length === row : rows.at(row)?.state === "pending";
          });
          return (
            <li key={row}>
              <span
                role="img"
                aria-label={t("field.row", { row: row + 1, found: done.length, guessing: guessing.length })}
              >
                {done.map((side) => <i key={`found ${side}`} class="found" />)}
                {guessing.map((side) => <i key={side} />)}
              </span>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
