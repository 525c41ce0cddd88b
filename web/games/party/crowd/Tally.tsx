import { useSignal } from "@preact/signals";
import type { PartyView } from "../../../protocol.ts";
import { Button } from "../../../ui/Button.tsx";
import { classes } from "../../../ui/classes.ts";
import { Sheet } from "../../../ui/Sheet.tsx";
import { Board } from "../play/Board.tsx";
import { Explanation } from "../play/Explanation.tsx";
import { t as playText } from "../play/messages.ts";
import { finders, type GameProps, guessers, ownBoard } from "../play/sides.tsx";
import { t } from "./messages.ts";
import { WallOfBoards } from "./WallOfBoards.tsx";

/** How many found the word in each row, as bars. It names nobody. */
export function Tally({ play }: { play: PartyView }) {
  const own = ownBoard(play);
  const counts = play.found_in_row;
  return (
    <ol class="party-tally plain-list" aria-label={t("tally.label")} style={{ "--most": Math.max(1, ...counts) }}>
      {counts.map((found, row) => (
        <li
          key={row}
          class={classes(own?.solved && own.rows.length === row + 1 && "own")}
          style={{ "--row-number": row }}
        >
          <span class="sr-only">{t("tally.row", { row: row + 1, found })}</span>
          <span aria-hidden="true">{row + 1}</span>
          <div aria-hidden="true">{found > 0 && <b style={{ "--found": found }}>{found}</b>}</div>
        </li>
      ))}
    </ol>
  );
}

export function foundText(play: PartyView): string {
  return t("found", { found: finders(play).length, count: guessers(play).length });
}

/** A crowd's finished round in the hand: one's own board, level with the tally, and the other boards a tap away. */
export function RoundSummary(game: GameProps) {
  const { play } = game;
  const own = ownBoard(play);
  const explained = useSignal<number | null>(null);
  const open = useSignal(false);
  return (
    <section class="party-summary party-slate">
      <h2>{foundText(play)}</h2>
      <div>
        {own && (
          <Board
            rows={own.rows}
            solved={own.solved}
            label={playText("board.own")}
            marksBots
            onExplain={(row) => explained.value = row}
          />
        )}
        <Tally play={play} />
      </div>
      <Button kind="quiet" small onClick={() => open.value = true}>{t("wall.open")}</Button>
      {own && <Explanation rows={own.rows} index={explained.value} onClose={() => explained.value = null} />}
      {open.value && (
        <Sheet title={t("wall.label")} onClose={() => open.value = false} wide>
          <div class="party-wall-sheet">
            <WallOfBoards game={game} />
          </div>
        </Sheet>
      )}
    </section>
  );
}
