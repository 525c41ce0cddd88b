import { formatList, isolate } from "../locales/formats.ts";
import type { GameRecord } from "../protocol.ts";
import { classes } from "../ui/classes.ts";
import { Prose } from "../ui/Prose.tsx";
import { caveats, withNote } from "./credit.ts";
import { byName, front, isCrowd } from "./crowd.ts";
import { rich, t, unseen } from "./messages.ts";
import { hasSeat, type Side } from "./recap.ts";

/** Best first, and those who left last. */
export function ranked(sides: Side[], lowestWins: boolean): Side[] {
  return [...sides].sort((a, b) => Number(a.gone) - Number(b.gone) || (a.score - b.score) * (lowestWins ? 1 : -1));
}

/** Who was in a team, who left, and where bots had a hand. */
function smallPrint(record: GameRecord, { players, team }: Side): string {
  return formatList(players.map((player) => {
    const note = caveats(record, player);
    return team ? withNote(isolate(player.name), note) : note;
  }));
}

interface ScoresProps {
  record: GameRecord;
  /** Best first. */
  sides: Side[];
  reader: string | null;
}

/** Of a crowd, only those at the front and the reader have a place. The rest are folded away, by name. */
export function Scores({ record, sides, reader }: ScoresProps) {
  const crowd = isCrowd(sides);
  const leaders = crowd ? front(sides.filter(({ gone }) => !gone), ({ score }) => score) : sides;
  const placed = sides.filter((side) => leaders.includes(side) || hasSeat(side, reader));
  const others = sides.filter((side) => !placed.includes(side)).map((side) => ({ side, name: side.players[0].name }));

  function line(side: Side, place?: number | string) {
    const own = crowd && hasSeat(side, reader);
    return (
      <li key={side.players[0].seat} class={classes(side.won && "won", own && "own")}>
        <span class="after-place">{place}</span>
        <div>
          {side.badge}
          <p class="hint">
            <Prose names={record.players}>{smallPrint(record, side)}</Prose>
          </p>
        </div>
        <b>{side.scoreText ?? rich("outcome.points", { score: side.score, unseen })}</b>
      </li>
    );
  }

  const placeOf = (side: Side) => side.gone ? "–" : 1 + sides.findIndex(({ score }) => score === side.score);
  return (
    <>
      <ol class={classes("plain-list after-scores", crowd && "crowd")} aria-label={t("outcome.scores")}>
        {placed.map((side) => line(side, sides.length > 1 ? placeOf(side) : undefined))}
      </ol>
      {others.length > 0 && (
        <details class="after-fold after-others">
          <summary>{t("outcome.others", { count: others.length })}</summary>
          <ul class="plain-list after-scores crowd">{byName(others).map(({ side }) => line(side))}</ul>
        </details>
      )}
    </>
  );
}
