import { Button } from "../../../ui/Button.tsx";
import { classes } from "../../../ui/classes.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { Word } from "./Board.tsx";
import { Boards } from "./Boards.tsx";
import { rich, t } from "./messages.ts";
import { type GameProps, hasPeople } from "./sides.tsx";

/** The secret, uncovered a letter at a time. */
export function Reveal(game: GameProps) {
  const { play } = game;
  const secret = play.secret!;
  return (
    <section class="party-reveal">
      <h2>
        {whoChose(game)}
      </h2>
      <div role="img" aria-label={secret}>
        <Word word={secret} tiles={"G".repeat(secret.length)} />
      </div>
      <p class="party-later">
        {play.rare && <span class="badge">{t("reveal.rare")}</span>}
        <a href={`https://en.wiktionary.org/wiki/${secret.toLowerCase()}#English`} target="_blank" rel="noreferrer">
          {t("reveal.look_up")} <Icon name="external" />
        </a>
      </p>
    </section>
  );
}

function whoChose({ play, lineups }: GameProps) {
  const who = lineups[play.host];
  const own = play.side === play.host;
  if (play.secret_by_bot && hasPeople(who)) return rich("reveal.by_bot", { own, who });
  return own ? t("reveal.own", { team: who.team }) : rich("reveal.chosen_by", { who });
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
        {t("round.next")} <Icon name="next" />
      </Button>
    </div>
  );
}
