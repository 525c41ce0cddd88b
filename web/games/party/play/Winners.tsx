import { classes } from "../../../ui/classes.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { Names } from "../../../ui/Name.tsx";
import { listed, plural } from "../../../ui/text.ts";
import { fenced, Sentence } from "./Sentence.tsx";
import { agree, departure, type GameProps, type Lineup } from "./sides.tsx";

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
          <Sentence text={headline(game)} />
        </h2>
        {lineups[first].team && !others.length && (
          <p class="party-members">
            <Names of={members} />
          </p>
        )}
        <p>
          <Sentence text={howTheyWon(game)} />
        </p>
      </div>
    </section>
  );
}

export function headline({ view, play, lineups }: GameProps): string {
  const winners = play.winners!;
  if (winners.length === play.sides.length) return "A dead heat: everyone wins!";
  const won = view.you !== null && view.winners.includes(view.you);
  const others = winners.filter((index) => !won || index !== play.side).map((index) => lineups[index]);
  const names = others.map((lineup) => fenced(lineup.name));
  const own = won ? [play.options.teams ? "Your team" : "You"] : [];
  if (winners.length > 1) return `${listed([...own, ...names])} share the win!`;
  if (won) return play.options.teams ? "Your team wins!" : "You win!";
  return `${names[0]} ${agree(others, "wins", "win")}!`;
}

/** The winning total beside the next best, or else why a total that is as good did not win. */
function howTheyWon({ play, lineups }: GameProps): string {
  const { fast } = play.options;
  const winners = play.winners!;
  const { total } = play.sides[winners[0]];
  const points = `${plural(total, "point")}${winners.length > 1 ? " each" : ""}`;
  const losers = play.sides
    .map((side, index) => ({ ...lineups[index], behind: fast ? total - side.total : side.total - total }))
    .filter((_, index) => !winners.includes(index));

  const barred = losers.filter(({ behind }) => behind <= 0);
  if (barred.length) return `${points}. ${barred.map(whyBarred).join(" ")}`;

  const best = `${fast ? "Highest" : "Lowest"} total: ${points}`;
  if (!losers.length) return `${best}.`;
  const margin = Math.min(...losers.map(({ behind }) => behind));
  const next = losers.filter(({ behind }) => behind === margin).map(({ name }) => fenced(name));
  return `${best}, ${margin} ${fast ? "more" : "fewer"} than ${listed(next)}.`;
}

function whyBarred(lineup: Lineup): string {
  const went = lineup.team ? "lost all their players" : departure(lineup) === "removed" ? "was removed" : "left";
  return `${fenced(lineup.name)} ${went} before the end, and so cannot win.`;
}
