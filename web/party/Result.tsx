import { useEffect } from "preact/hooks";
import type { ScreenProps } from "../games.ts";
import type { PartyView } from "../protocol.ts";
import { announce } from "../ui/announce.tsx";
import { classes } from "../ui/classes.ts";
import { Icon } from "../ui/Icon.tsx";
import { Names } from "../ui/Name.tsx";
import { listed, plural } from "../ui/text.ts";
import { announceNews, readOut } from "./announcements.ts";
import { Boards } from "./Boards.tsx";
import { Reveal } from "./Reveal.tsx";
import { fenced, Sentence } from "./Sentence.tsx";
import { agree, type Table, tableOf } from "./sides.tsx";
import { Standings } from "./Standings.tsx";

export function Result(props: ScreenProps<PartyView>) {
  const table = tableOf(props);
  useEffect(() => {
    announceNews(table);
    readOut(`The word was ${props.play.secret}`);
    announce(headline(table));
  }, []);
  return (
    <div class="party-result">
      <Reveal {...table} />
      <div class="party-later">
        <Winners {...table} />
        <Standings {...table} />
      </div>
      <div class="party-later">
        <Boards table={table} />
      </div>
    </div>
  );
}

export function Winners(table: Table) {
  const { play, lineups } = table;
  const [first, ...others] = play.winners!;
  const { total } = play.sides[first];
  const behind = play.sides.filter((_, index) => !play.winners!.includes(index));
  const margin = Math.min(...behind.map((side) => Math.abs(side.total - total)));
  const best = play.options.fast ? "highest" : "lowest";
  return (
    <section class={classes("party-winners", others.length ? "shared" : lineups[first].hue)}>
      <span class="party-medal">
        <Icon name="trophy" />
      </span>
      <h2>
        <Sentence text={headline(table)} />
      </h2>
      {lineups[first].team && !others.length && (
        <p>
          <Names of={lineups[first].members} />
        </p>
      )}
      <p>{plural(total, "point")}{others.length > 0 && " each"}{behind.length > 0 && `, ${best} by ${margin}`}</p>
    </section>
  );
}

function headline({ play, lineups }: Table): string {
  const winners = play.winners!;
  if (winners.length === play.sides.length) return "A dead heat: everyone wins!";
  const others = winners.filter((index) => index !== play.side).map((index) => lineups[index]);
  const names = others.map((lineup) => fenced(lineup.name));
  const own = others.length < winners.length ? [play.options.teams ? "Your team" : "You"] : [];
  if (winners.length > 1) return `${listed([...own, ...names])} share the win!`;
  if (own.length) return play.options.teams ? "Your team wins!" : "You win!";
  return `${names[0]} ${agree(others, "wins", "win")}!`;
}
