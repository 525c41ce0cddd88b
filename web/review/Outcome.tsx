import { gameClient } from "../games/registry.ts";
import { formatDate, formatList, isolate } from "../locales/formats.ts";
import type { GameRecord } from "../protocol.ts";
import { classes } from "../ui/classes.ts";
import { Icon } from "../ui/Icon.tsx";
import { Prose } from "../ui/Prose.tsx";
import { caveats } from "./credit.ts";
import { rich, t, unseen } from "./messages.ts";
import { type Recap, type Side, winning } from "./recap.ts";
import { Share } from "./Share.tsx";

const MINUTE_MS = 60_000;

/** Best first, and those who left last. */
function ranked(sides: Side[], lowestWins: boolean): Side[] {
  return [...sides].sort((a, b) => Number(a.gone) - Number(b.gone) || (a.score - b.score) * (lowestWins ? 1 : -1));
}

function headline(sides: Side[]): string {
  const winners = sides.filter((side) => side.won);
  if (winners.length === sides.length && sides.length > 2) return t("outcome.everyone");
  return winners.length > 0 ? t("outcome.cheer", { winning: winning(winners) }) : winning(winners);
}

function withNote(text: string, note: string | false): string {
  return note ? t("withNote", { text, note }) : text;
}

/** Who was in a team, who left, and where bots had a hand. */
function smallPrint(record: GameRecord, { players, team }: Side): string {
  return formatList(players.map((player) => {
    const note = caveats(record, player);
    return team ? withNote(isolate(player.name), note) : note;
  }));
}

function summaryLine(record: GameRecord, side: Side): string {
  const [first] = side.players;
  const note = side.team ? side.gone && t("caveat.gone", { how: "left" }) : !first.bot && caveats(record, first);
  const line = [side.trail, t("summary.side", { who: side.name, score: side.score }), ...side.won ? ["🏆"] : []];
  return withNote(line.join(" "), note);
}

export function Outcome({ record, recap }: { record: GameRecord; recap: Recap }) {
  const { title } = gameClient(record.game);
  const sides = ranked(recap.sides(record), recap.lowestWins(record));
  const day = formatDate(record.finished_at, { dateStyle: "medium" });
  const minutes = Math.max(1, Math.round((record.finished_at - record.started_at) / MINUTE_MS));
  const [scoring, ...options] = recap.terms(record);
  const summary = [
    t("summary.headline", { game: title, headline: headline(sides) }),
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
          <Prose names={record.players}>{headline(sides)}</Prose>
        </h1>
        <p class="hint">{[day, t("outcome.minutes", { count: minutes }), ...options].join(" · ")}</p>
      </div>
      <div class="stack">
        <ol class="plain-list after-scores" aria-label={t("outcome.scores")}>
          {sides.map((side) => (
            <li key={side.players[0].seat} class={classes(side.won && "won")}>
              <span class="after-place">
                {side.gone ? "–" : 1 + sides.findIndex((other) => other.score === side.score)}
              </span>
              <div>
                {side.badge}
                <p class="hint">
                  <Prose names={record.players}>{smallPrint(record, side)}</Prose>
                </p>
              </div>
              <b>
                {rich("outcome.points", { score: side.score, unseen })}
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
