import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { SideView } from "../../../protocol.ts";
import { classes } from "../../../ui/classes.ts";
import { Dots } from "../../../ui/Prompt.tsx";
import { SideName } from "../../../ui/ShortName.tsx";
import { Board } from "./Board.tsx";
import { Explanation } from "./Explanation.tsx";
import { t } from "./messages.ts";
import { awaitsReview, type GameProps, guessers, hasPeople, type Lineup, longestName, playedByBots } from "./sides.tsx";
import { Clock } from "./Status.tsx";

export interface BoardsProps {
  game: GameProps;
  /** More to show under a side's board. */
  below?: (index: number) => ComponentChildren;
  /** The letters are hidden, so no row can be opened to show them. */
  covered?: boolean;
  /** Show just this side's board. */
  only?: number;
}

/** Every guesser's whiteboard, as large as the room allows. */
export function Boards({ game: { view, play, lineups }, below, covered, only }: BoardsProps) {
  const explained = useSignal<{ side: number; row: number } | null>(null);
  const sides = only === undefined ? guessers(play) : [only];
  return (
    <div class="party-fit">
      <div
        class={classes("party-boards", sides.length === 4 && "four")}
        style={{
          "--across": sides.length,
          "--paired": Math.ceil(sides.length / 2),
          "--longest-name": longestName(lineups, sides),
        }}
      >
        {sides.map((index) => {
          const side = play.sides[index];
          const own = index === play.side;
          return (
            <div key={index} class={classes("party-place", lineups[index].hue, own && "own", side.solved && "solved")}>
              <div class="party-slate">
                <h2>
                  <SideName of={lineups[index]} among={lineups} />
                </h2>
                <Board
                  rows={side.rows}
                  marksBots={hasPeople(lineups[index])}
                  solved={side.solved}
                  label={own ? t("board.own") : t("board.of", { who: lineups[index] })}
                  onExplain={covered ? undefined : (row) =>
                    explained.value = { side: index, row }}
                />
                <p class="party-progress">
                  <Progress view={view} play={play} side={side} lineup={lineups[index]} />
                </p>
              </div>
              {below?.(index)}
            </div>
          );
        })}
        {explained.value && (
          <Explanation
            rows={play.sides[explained.value.side].rows}
            index={explained.value.row}
            onClose={() => explained.value = null}
          />
        )}
      </div>
    </div>
  );
}

function Progress({ view, play, side, lineup }: Pick<GameProps, "view" | "play"> & { side: SideView; lineup: Lineup }) {
  if (side.solved) {
    return <>{t("board.found", { by_bot: side.rows.at(-1)!.by_bot && hasPeople(lineup), rows: side.rows.length })}</>;
  }
  if (play.phase !== "guessing") {
    return <>{t("board.missed", { fast: play.options.fast, points: side.scores.at(-1) ?? 0 })}</>;
  }
  if (side.status === "gave_up") return <>{t("board.gave_up")}</>;
  if (awaitsReview(side)) return <>{t("board.needs_tiles")}</>;
  if (!side.may_guess) return <>{t("board.out_of_rows")}</>;
  if (play.timer) return <Clock deadline={side.deadline} />;
  const byBots = playedByBots(lineup);
  const away = !byBots && !lineup.members.some((member) => member.online);
  if (away) return <>{view.settings.pace === "slow" ? t("board.to_guess") : t("board.offline")}</>;
  return (
    <>
      {byBots ? t("board.thinking", { stand_in: hasPeople(lineup) }) : t("board.guessing")}
      <Dots />
    </>
  );
}
