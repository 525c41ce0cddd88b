import { Button } from "../../../ui/Button.tsx";
import { classes } from "../../../ui/classes.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { Word } from "./Board.tsx";
import { Boards } from "./Boards.tsx";
import { fenced, Sentence } from "./Sentence.tsx";
import { type GameProps, hasPeople } from "./sides.tsx";

/** The secret, uncovered a letter at a time. */
export function Reveal(game: GameProps) {
  const { play } = game;
  const secret = play.secret!;
  return (
    <section class="party-reveal">
      <h2>
        <Sentence text={whoChose(game)} />
      </h2>
      <div role="img" aria-label={secret}>
        <Word word={secret} tiles="GGGGG" />
      </div>
      <p class="party-later">
        {play.rare && <span class="badge">A rare word</span>}
        <a href={`https://en.wiktionary.org/wiki/${secret.toLowerCase()}#English`} target="_blank" rel="noreferrer">
          Look it up in Wiktionary <Icon name="external" />
        </a>
      </p>
    </section>
  );
}

function whoChose({ play, lineups }: GameProps): string {
  const host = lineups[play.host];
  const hosting = play.side === play.host;
  if (play.secret_by_bot && hasPeople(host)) return `A bot chose for ${hosting ? "you" : fenced(host.name)}`;
  if (hosting) return host.team ? "Your team’s word was" : "Your word was";
  return `${fenced(host.name)} chose`;
}

export function RoundOver(game: GameProps) {
  return (
    <>
      <Reveal {...game} />
      <div class="party-later">
        <Boards game={game} />
      </div>
    </>
  );
}

export function NextRound({ room, play, handsOff }: GameProps & { handsOff: boolean }) {
  async function moveOn() {
    try {
      await room.send({ type: "next_round", round: play.round });
    } catch (error) {
      // Someone else's tap came first, and did what this one asked for.
      if (room.view.peek()?.play?.round === play.round) throw error;
    }
  }

  return (
    <div class={classes("party-onward party-later", handsOff && "hands-off")}>
      <Button kind="primary" pending={room.pendingOf("next_round").length > 0} onClick={moveOn}>
        Next round <Icon name="next" />
      </Button>
    </div>
  );
}
