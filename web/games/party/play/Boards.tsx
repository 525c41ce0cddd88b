import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { PartyView, SideView } from "../../../protocol.ts";
import { classes } from "../../../ui/classes.ts";
import { Dots } from "../../../ui/Prompt.tsx";
import { isolate } from "../../../ui/text.ts";
import { Board } from "./Board.tsx";
import { Explanation } from "./Explanation.tsx";
import {
  awaitsReview,
  type GameProps,
  guessers,
  hasPeople,
  type Lineup,
  longestName,
  playedByBots,
  SideName,
} from "./sides.tsx";
import { Clock } from "./Status.tsx";

interface BoardsProps {
  game: GameProps;
  /** More to show under a side's board. */
  below?: (index: number) => ComponentChildren;
  /** The letters are hidden, so no row can be opened to show them. */
  covered?: boolean;
}

/** Every guesser's whiteboard, as large as the room allows. */
export function Boards({ game: { play, lineups }, below, covered }: BoardsProps) {
  const explained = useSignal<{ side: number; row: number } | null>(null);
  const sides = guessers(play);
  return (
    <div class="party-fit">
      <div
        class="party-boards"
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
                  label={own ? "Your board" : `Board of ${isolate(lineups[index].name)}`}
                  onExplain={covered ? undefined : (row) =>
                    explained.value = { side: index, row }}
                />
                <p class="party-progress">
                  <Progress play={play} side={side} lineup={lineups[index]} />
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

function Progress({ play, side, lineup }: { play: PartyView; side: SideView; lineup: Lineup }) {
  if (side.solved) {
    return <>{side.rows.at(-1)!.by_bot && hasPeople(lineup) ? "A bot found it" : "Found"} in {side.rows.length}</>;
  }
  if (play.phase !== "guessing") return <>{play.options.fast ? "No point" : `Missed: +${side.scores.at(-1)}`}</>;
  if (awaitsReview(side)) return <>Needs tiles</>;
  if (!side.may_guess) return <>Out of rows</>;
  if (play.timer) return <Clock deadline={side.deadline} />;
  if (playedByBots(lineup)) {
    return (
      <>
        {hasPeople(lineup) ? "Bot thinking" : "Thinking"}
        <Dots />
      </>
    );
  }
  return lineup.members.some((member) => member.online)
    ? (
      <>
        Guessing<Dots />
      </>
    )
    : <>Offline</>;
}
