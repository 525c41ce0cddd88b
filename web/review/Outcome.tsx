import { gameClient } from "../games/registry.ts";
import type { GameRecord } from "../protocol.ts";
import { classes } from "../ui/classes.ts";
import { Icon } from "../ui/Icon.tsx";
import { isolate, listed, plural } from "../ui/text.ts";
import { caveats } from "./credit.ts";
import { Prose } from "./Prose.tsx";
import { type Recap, type Side, winning } from "./recap.ts";
import { Share } from "./Share.tsx";

const MINUTE_MS = 60_000;

/** Best first, and those who left last. */
function ranked(sides: Side[], lowestWins: boolean): Side[] {
  return [...sides].sort((a, b) => Number(a.gone) - Number(b.gone) || (a.score - b.score) * (lowestWins ? 1 : -1));
}

function headline(sides: Side[]): string {
  const winners = sides.filter((side) => side.won);
  if (winners.length === sides.length && sides.length > 2) return "Everyone shares the win!";
  return winning(winners) + (winners.length > 0 ? "!" : "");
}

/** Who was in a team, who left, and where bots had a hand. */
function smallPrint(record: GameRecord, { players, team }: Side): string {
  return listed(players.map((player) => {
    const note = caveats(record, player);
    return team ? isolate(player.name) + (note && ` (${note})`) : note;
  }));
}

function summaryLine(record: GameRecord, side: Side): string {
  const [first] = side.players;
  const note = side.team ? side.gone && "left before the end" : !first.bot && caveats(record, first);
  return `${side.trail} ${side.name}: ${plural(side.score, "point")}${side.won ? " 🏆" : ""}${
    note ? ` (${note})` : ""
  }`;
}

export function Outcome({ record, recap }: { record: GameRecord; recap: Recap }) {
  const { title } = gameClient(record.game);
  const sides = ranked(recap.sides(record), recap.lowestWins(record));
  const day = new Date(record.finished_at).toLocaleDateString("en-GB", { dateStyle: "medium" });
  const minutes = Math.max(1, Math.round((record.finished_at - record.started_at) / MINUTE_MS));
  const [scoring, ...options] = recap.terms(record);
  const summary = [
    `${title}: ${headline(sides)}`,
    ...sides.map((side) => summaryLine(record, side)),
    scoring,
  ];
  return (
    <header class="card after-outcome">
      <div class="after-headline">
        <span class="after-cup">
          <Icon name="trophy" />
        </span>
        <p class="eyebrow">{title}</p>
        <h1>
          <Prose record={record}>{headline(sides)}</Prose>
        </h1>
        <p class="hint">{[day, plural(minutes, "minute"), ...options].join(" · ")}</p>
      </div>
      <div class="stack">
        <ol class="plain-list after-scores" aria-label="Final scores">
          {sides.map((side) => (
            <li key={side.players[0].seat} class={classes(side.won && "won")}>
              <span class="after-place">
                {side.gone ? "–" : 1 + sides.findIndex((other) => other.score === side.score)}
              </span>
              <div>
                {side.badge}
                <p class="hint">
                  <Prose record={record}>{smallPrint(record, side)}</Prose>
                </p>
              </div>
              <b>
                {side.score}
                <span class="sr-only">{side.score === 1 ? " point" : " points"}</span>
              </b>
            </li>
          ))}
        </ol>
        <p class="hint">{scoring}</p>
      </div>
      <Share record={record} summary={summary} />
    </header>
  );
}
