import type { PartyView } from "../../../protocol.ts";
import { classes } from "../../../ui/classes.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { Names } from "../../../ui/Name.tsx";
import { Prose } from "../../../ui/Prose.tsx";
import { ROWS } from "../play/Board.tsx";
import { rich, t } from "./messages.ts";
import { contenders, departure, type GameProps, isCrowd, type Lineup } from "../play/sides.tsx";

/** A longer list of names ends in "and 9 others". */
const MOST_NAMES = 4;

function abridged<Who>(everyone: Who[]): (Who | string)[] {
  if (everyone.length <= MOST_NAMES) return everyone;
  return [...everyone.slice(0, MOST_NAMES - 1), t("win.others", { count: everyone.length - MOST_NAMES + 1 })];
}

export function Winners(game: GameProps) {
  const { view, play, lineups } = game;
  const [first = contenders(play)[0], ...others] = play.winners!;
  const alone = contenders(play).length === 1;
  const members = lineups[first].members.filter(({ seat }) => alone || view.winners.includes(seat));
  const place = play.side !== null && play.sides[play.side].place;
  return (
    <section
      class={classes("party-winners", others.length ? "shared" : lineups[first].hue, !play.winners!.length && "unwon")}
    >
      <span class="party-medal">
        <Icon name="trophy" />
      </span>
      <div>
        <h2>
          {headline(game, rich)}
        </h2>
        {lineups[first].team && !others.length && (
          <p class="party-members">
            <Names of={members} />
          </p>
        )}
        <p>
          <Prose>{alone ? howItWent(game) : howTheyWon(game)}</Prose>
        </p>
        {isCrowd(play) && place && place > 1 && <p>{t("win.own_place", { place, count: contenders(play).length })}</p>}
      </div>
    </section>
  );
}

type HeadlineFacts = { who: (string | Lineup)[]; several: boolean; own: boolean; found: number; rounds: number };

/** `word` is `t` for plain text, or `rich`. */
export function headline<Worded>(
  { view, play, lineups }: GameProps,
  word: (key: "win.shared" | "win.other" | "win.alone", parameters: HeadlineFacts) => Worded,
): Worded | string {
  const winners = play.winners!;
  const team = play.options.teams;
  const [first, ...rivals] = contenders(play);
  const facts = { several: team, own: play.side === first, found: rowsTaken(play, first).length, rounds: play.rounds };
  if (!rivals.length && !facts.found) return t("win.none_found", { rounds: play.rounds });
  if (!rivals.length) return word("win.alone", { ...facts, who: [lineups[first]] });
  if (winners.length > rivals.length) return t("win.everyone");
  const won = view.you !== null && view.winners.includes(view.you);
  if (won && winners.length === 1) return t("win.own", { team });
  const others = winners.filter((index) => !won || index !== play.side).map((index) => lineups[index]);
  const who = abridged(won ? [t("win.you", { team }), ...others] : others);
  return word(who.length > 1 ? "win.shared" : "win.other", { ...facts, who });
}

/** The side's scores for the rounds in which it found the word. Outside fast mode, those are the rows that it took. */
function rowsTaken(play: PartyView, side: number): number[] {
  return play.sides[side].scores.flatMap((score) => score && score <= ROWS.length ? score : []);
}

/** For a side that played alone, and so has nobody to be compared with. */
function howItWent({ play }: GameProps) {
  const [side] = contenders(play);
  const taken = play.options.fast ? [] : rowsTaken(play, side);
  const average = taken.reduce((sum, rows) => sum + rows, 0) / taken.length;
  return [
    t("win.total", { points: t("win.points", { total: play.sides[side].total, shared: false }) }),
    taken.length > 1 && t("win.rows_each", { rows: Math.round(average * 10) / 10 }),
  ];
}

/** The winning total beside the next best, or else why a total that is as good did not win. */
function howTheyWon({ play, lineups }: GameProps) {
  const { fast } = play.options;
  const winners = play.winners!;
  const { total } = play.sides[winners[0]];
  const points = t("win.points", { total, shared: winners.length > 1 });
  const losers = play.sides
    .map((side, index) => ({ ...lineups[index], behind: fast ? total - side.total : side.total - total }))
    .filter((_, index) => play.sides[index].ranked && !winners.includes(index));

  const barred = losers.filter(({ behind }) => behind <= 0);
  if (barred.length) {
    const reasons = barred.slice(0, MOST_NAMES).map((who) =>
      rich("win.barred", { who, how: who.team ? "team" : departure(who) })
    );
    return [t("win.total", { points }), ...reasons];
  }
  // In a crowd the next best may be many, and may be last.
  if (!losers.length || isCrowd(play)) return [t("win.best", { fast, points })];
  const margin = Math.min(...losers.map(({ behind }) => behind));
  return [rich("win.margin", { fast, points, margin, who: losers.filter(({ behind }) => behind === margin) })];
}
