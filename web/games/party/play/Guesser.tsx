import { useSignal } from "@preact/signals";
import { now } from "../../../net/clock.ts";
import { classes } from "../../../ui/classes.ts";
import { Keyboard, WordInput } from "../../../ui/WordInput.tsx";
import { Board } from "./Board.tsx";
import { Field } from "./crowd.ts";
import { Explanation } from "./Explanation.tsx";
import { useGuessEntry } from "./guess-entry.ts";
import { LastRoundButton } from "./LookBack.tsx";
import { t } from "./messages.ts";
import { Refused } from "./Refused.tsx";
import { Rival } from "./Rival.tsx";
import { type GameProps, guessers, isCrowd, longestName, stillPlaying } from "./sides.tsx";
import { RoundButton } from "./Standings.tsx";
import { TeamIdeas } from "./TeamIdeas.tsx";

/** One's own whiteboard, with the rivals' totals in its margin and the alphabet on the keys. */
export function Guesser(game: GameProps) {
  const { play, lineups } = game;
  const own = play.sides[play.side!];
  const rivals = guessers(play).filter((index) => index !== play.side);
  const crowd = isCrowd(play);
  const explained = useSignal<number | null>(null);
  const { entry, warned } = useGuessEntry(game);

  function look(letter: string) {
    const state = own.alphabet?.[letter];
    return state && { class: state, label: t(`key.${state}`) };
  }

  return (
    <div class={classes("party-guesser", warned && "party-warned")}>
      <div
        class="party-easel"
        style={{ "--rivals": crowd ? 1 : rivals.length, "--longest-name": longestName(lineups, rivals) }}
      >
        <div>
          <div class={classes("party-slate", crowd && "crowd", !own.may_guess && "resting")}>
            <div>
              {!game.view.daily && (
                <div class="party-head">
                  <RoundButton {...game} />
                </div>
              )}
              <Board rows={own.rows} label={t("board.own")} marksBots onExplain={(row) => explained.value = row}>
                <WordInput entry={entry} label={t("guess.label")} />
              </Board>
            </div>
            {crowd
              ? <Field game={game} rivals={rivals} />
              : rivals.map((index) => <Rival key={index} game={game} index={index} />)}
            {own.deadline && play.timer && <TimeBar deadline={own.deadline} seconds={play.timer} />}
          </div>
        </div>
      </div>
      <div class="party-keys">
        <Refused entry={entry}>
          {own.rows.length === 0 && <LastRoundButton play={play} />}
          {own.rows.length === 1 && own.rows[0].tiles && t("guess.hint")}
        </Refused>
        <TeamIdeas game={game} entry={entry} />
        {stillPlaying(own) && <Keyboard entry={entry} look={look} />}
      </div>
      <Explanation rows={own.rows} index={explained.value} onClose={() => explained.value = null} />
    </div>
  );
}

/** The time left, as a line along the top of the frame. */
function TimeBar({ deadline, seconds }: { deadline: number; seconds: number }) {
  return <i class="party-time-bar" style={{ "--left": Math.max(0, (deadline - now.value) / 1000 / seconds) }} />;
}
