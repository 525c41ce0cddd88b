import { classes } from "../../../ui/classes.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { Names } from "../../../ui/Name.tsx";
import { Prose } from "../../../ui/Prose.tsx";
import { rich, t } from "./messages.ts";
import { departure, type GameProps, type Lineup } from "./sides.tsx";

export function Winners(game: GameProps) {
  const { view, play, lineups } = game;
  const [first, ...others] = play.winners!;
  const members = lineups[first].members.filter(({ seat }) => view.winners.includes(seat));
  return (
    <section class={classes("party-winners", others.length ? "shared" : lineups[first].hue)}>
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
          <Prose>{howTheyWon(game)}</Prose>
        </p>
      </div>
    </section>
  );
}

/** `word` is `t` for plain text, or `rich`. */
export function headline<Worded>(
  { view, play, lineups }: GameProps,
  word: (key: "win.shared" | "win.other", parameters: { who: (string | Lineup)[]; several: boolean }) => Worded,
): Worded | string {
  const winners = play.winners!;
  const team = play.options.teams;
  if (winners.length === play.sides.length) return t("win.everyone");
  const won = view.you !== null && view.winners.includes(view.you);
  if (won && winners.length === 1) return t("win.own", { team });
  const others = winners.filter((index) => !won || index !== play.side).map((index) => lineups[index]);
  const who = won ? [t("win.you", { team }), ...others] : others;
  return word(who.length > 1 ? "win.shared" : "win.other", { who, several: team });
}

/** The winning total beside the next best, or else why a total that is as good did not win. */
function howTheyWon({ play, lineups }: GameProps) {
  const { fast } = play.options;
  const winners = play.winners!;
  const { total } = play.sides[winners[0]];
  const points = t("win.points", { total, shared: winners.length > 1 });
  const losers = play.sides
    .map((side, index) => ({ ...lineups[index], behind: fast ? total - side.total : side.total - total }))
    .filter((_, index) => !winners.includes(index));

  const barred = losers.filter(({ behind }) => behind <= 0);
  if (barred.length) {
    const reasons = barred.map((who) => rich("win.barred", { who, how: who.team ? "team" : departure(who) }));
    return [t("win.total", { points }), ...reasons];
  }
  if (!losers.length) return [t("win.best", { fast, points })];
  const margin = Math.min(...losers.map(({ behind }) => behind));
  return [rich("win.margin", { fast, points, margin, who: losers.filter(({ behind }) => behind === margin) })];
}
