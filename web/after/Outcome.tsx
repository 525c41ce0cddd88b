import { gameClient } from "../games.ts";
import type { GameRecord } from "../protocol.ts";
import { classes } from "../ui/classes.ts";
import { Icon } from "../ui/Icon.tsx";
import { isolate, listed, plural } from "../ui/text.ts";
import type { Side } from "./recap.ts";
import { recapOf } from "./recaps.ts";
import { Share } from "./Share.tsx";

const MINUTE_MS = 60_000;

/** Best first: whichever way a game counts, that is nearest to the winning score. */
function ranked(sides: Side[]): Side[] {
  const best = sides.find((side) => side.won)!.score;
  return [...sides].sort((a, b) => Math.abs(a.score - best) - Math.abs(b.score - best));
}

function headline(sides: Side[]): string {
  const winners = sides.filter((side) => side.won).map((side) => side.name);
  if (winners.length === 1) return `${winners[0]} wins!`;
  return winners.length === sides.length && sides.length > 2
    ? "Everyone shares the win!"
    : `${listed(winners)} share the win!`;
}

/** Who was in a team, and where bots had a hand. */
function smallPrint({ players, team }: Side): string {
  const notes = players.map(({ name, bot, helped_by_bot }) => {
    const note = bot ? `${bot} bot` : helped_by_bot ? "a bot played some moves" : "";
    return team ? isolate(name) + (note && ` (${note})`) : note;
  });
  return listed(notes);
}

export function Outcome({ record }: { record: GameRecord }) {
  const recap = recapOf(record.game);
  const { title } = gameClient(record.game);
  const sides = ranked(recap.sides(record));
  const day = new Date(record.finished_at).toLocaleDateString("en-GB", { dateStyle: "medium" });
  const minutes = Math.max(1, Math.round((record.finished_at - record.started_at) / MINUTE_MS));
  const [scoring, ...options] = recap.terms(record);
  const summary = [
    `${title}: ${headline(sides)}`,
    ...sides.map((side) => `${side.trail} ${side.name}: ${plural(side.score, "point")}${side.won ? " 🏆" : ""}`),
    scoring,
  ];
  return (
    <header class="card after-outcome">
      <div class="after-headline">
        <span class="after-cup">
          <Icon name="trophy" />
        </span>
        <p class="eyebrow">{title}</p>
        <h1>{headline(sides)}</h1>
        <p class="hint">{[day, plural(minutes, "minute"), ...options].join(" · ")}</p>
      </div>
      <div class="stack">
        <ol class="plain-list after-scores" aria-label="Final scores">
          {sides.map((side) => (
            <li key={side.players[0].seat} class={classes(side.won && "won")}>
              <span class="after-place">{1 + sides.findIndex((other) => other.score === side.score)}</span>
              <div>
                {side.badge}
                <p class="hint">{smallPrint(side)}</p>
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
