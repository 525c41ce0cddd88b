import { useSignal } from "@preact/signals";
import type { PartyView } from "../../../protocol.ts";
import { Button } from "../../../ui/Button.tsx";
import { classes } from "../../../ui/classes.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { SideName } from "../../../ui/ShortName.tsx";
import { t as playText, unseen } from "../play/messages.ts";
import { departure, type Lineup } from "../play/sides.tsx";
import { rich, t } from "./messages.ts";
import { leaders, type Line, ranking, withOwn } from "./ranking.ts";

const LINES_IN_THE_HAND = 5;
const LINES_ON_TV = 8;

interface LeaderboardProps {
  play: PartyView;
  lineups: Lineup[];
}

/** A crowd's standings: the first few and one's own line, or everyone on request. */
export function Leaderboard({ play, lineups }: LeaderboardProps) {
  const open = useSignal(false);
  const all = ranking(play.sides);
  if (!play.sides[all[0].side].scores.length) return <p class="hint party-goal">{t("leaders.none")}</p>;
  const few = withOwn(all, LINES_IN_THE_HAND, play.side);
  return (
    <>
      <Lines play={play} lineups={lineups} lines={open.value ? all : few} />
      <p class="hint party-goal">
        {playText("scores.goal", { fast: play.options.fast })}
        {few.length < all.length && (
          <Button kind="quiet" small onClick={() => open.value = !open.value}>
            {t("leaders.all", { open: open.value, count: all.length })}
          </Button>
        )}
      </p>
    </>
  );
}

/** The standings for the whole room to see. They name only those at the front. */
export function Leaders({ play, lineups }: LeaderboardProps) {
  const all = ranking(play.sides);
  const lines = leaders(all, LINES_ON_TV);
  if (!lines.length) return null;
  const { place, total } = lines.at(-1)!;
  const level = all.slice(lines.length).filter((line) => line.place === place).length;
  return (
    <section class="party-show-leaders party-slate">
      <h2>{t("leaders.title", { final: Boolean(play.winners), round: play.past_secrets.length })}</h2>
      <Lines play={play} lineups={lineups} lines={lines} />
      <p class="hint party-goal">
        {level > 0 ? t("leaders.level", { count: level, total }) : playText("scores.goal", { fast: play.options.fast })}
      </p>
    </section>
  );
}

function Lines({ play, lineups, lines }: LeaderboardProps & { lines: Line[] }) {
  return (
    <ol class="party-leaders plain-list" aria-label={t("leaders.label")}>
      {lines.map(({ side, place, total, previous_place, previousLine }, line) => {
        const rose = place && previous_place ? previous_place - place : 0;
        const gained = previous_place && play.sides[side].scores.at(-1);
        const gone = (play.winners || !place) && departure(lineups[side]);
        return (
          <li
            key={side}
            class={classes(side === play.side && "own", place === 1 && "first")}
            style={{ "--from": Math.min(previous_place ? previousLine : lines.length, lines.length) - line }}
          >
            {place
              ? <span class="party-rank" role="img" aria-label={t("leaders.place", { place })}>{place}</span>
              : <span class="party-rank" />}
            <SideName of={lineups[side]} among={lineups} />
            {side === play.side && unseen(playText("scores.you"))}
            {gone && <small>{playText("scores.gone", { how: gone })}</small>}
            {play.winners?.includes(side) && (
              <span class="party-leader-crown" role="img" aria-label={playText("scores.winner")}>
                <Icon name="crown" />
              </span>
            )}
            {rose > 0 && (
              <small class="party-rose" role="img" aria-label={t("leaders.rose", { places: rose })}>{rose}</small>
            )}
            <small class="party-gained">{gained ? rich("leaders.gained", { points: gained, unseen }) : null}</small>
            <b>{rich("leaders.total", { total, unseen })}</b>
          </li>
        );
      })}
    </ol>
  );
}
