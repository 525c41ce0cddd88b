import type { RowView } from "../../../protocol.ts";
import { classes } from "../../../ui/classes.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { Dots } from "../../../ui/Prompt.tsx";
import { SideName } from "../../../ui/ShortName.tsx";
import { BotMark } from "./Board.tsx";
import { t } from "./messages.ts";
import { foundAt, type GameProps, hasPeople } from "./sides.tsx";
import { Clock } from "./Status.tsx";
import { totalsText } from "./wording.ts";

/** A column in the whiteboard's margin: another side's two totals, level with each of one's own rows. */
export function Rival({ game: { play, lineups }, index }: { game: GameProps; index: number }) {
  const side = play.sides[index];
  return (
    <div class="party-rival">
      <div class="party-head">
        <SideName of={lineups[index]} among={lineups} />
      </div>
      <ol class="plain-list" aria-label={t("totals.label", { who: lineups[index] })}>
        {side.rows.map((row, number) => (
          <li key={number}>
            <span
              key={totalsText(row)}
              class="party-totals"
              role="img"
              aria-label={totalsText(row, foundAt(side, number))}
            >
              <Totals row={row} found={foundAt(side, number)} />
            </span>
            {row.by_bot && hasPeople(lineups[index]) && <BotMark />}
          </li>
        ))}
        {side.may_guess && <li aria-hidden="true">{play.timer ? <Clock deadline={side.deadline} /> : <Dots />}</li>}
        {side.status === "gave_up" && (
          <li>
            <span role="img" aria-label={t("board.gave_up")}>
              <Icon name="flag" />
            </span>
          </li>
        )}
      </ol>
    </div>
  );
}

function Totals({ row, found }: { row: RowView; found: boolean }) {
  if (row.state !== "scored") return <Icon name={row.state === "pending" ? "eye" : "clock"} />;
  if (found) {
    return (
      <i class="party-tile green found">
        <Icon name="check" />
      </i>
    );
  }
  return (
    <>
      <i class={classes(row.green ? "party-tile" : "none", "green")}>{row.green}</i>
      <i class={classes(row.yellow ? "party-tile" : "none", "yellow")}>{row.yellow}</i>
    </>
  );
}
