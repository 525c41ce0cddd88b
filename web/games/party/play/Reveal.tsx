import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { language as pageLanguage, nameOf } from "../../../locales/language.ts";
import { Button } from "../../../ui/Button.tsx";
import { classes } from "../../../ui/classes.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { Word } from "./Board.tsx";
import { Boards } from "./Boards.tsx";
import { RoundSummary } from "./crowd.ts";
import { Meaning, useWordCheck } from "./Meaning.tsx";
import { rich, t } from "./messages.ts";
import { type GameProps, hasPeople, isCrowd, isHosting, isOwner } from "./sides.tsx";

/** In a crowd only the owner is offered the next round sooner, or the quickest thumb would cut the reveal short. */
const CROWD_REVEAL_MS = 12_000;

/** The secret, uncovered a letter at a time. */
export function Reveal(game: GameProps) {
  const { play } = game;
  const secret = play.secret!;
  const language = game.view.language.code;
  const check = useWordCheck(secret, language);
  const written = check?.written ?? secret;
  const shown = written.length === secret.length ? written : secret; // CŒUR is played on five tiles
  return (
    <section class="party-reveal">
      <h2>
        {whoChose(game)}
      </h2>
      <div role="img" lang={language} aria-label={written}>
        <Word word={shown} tiles={"G".repeat(secret.length)} />
      </div>
      <Meaning check={check} language={language} shown={shown} />
      <p class="party-later party-look-up">
        {play.rare && <span class="badge">{t("reveal.rare")}</span>}
        <a href={wiktionary(written, language)} target="_blank" rel="noreferrer">
          {t("reveal.look_up")} <Icon name="external" />
        </a>
      </p>
    </section>
  );
}

/** The reader's edition, at the section for the word's language. */
function wiktionary(word: string, language: string): string {
  const section = nameOf(language).replace(/^./, (first) => first.toUpperCase());
  return `https://${pageLanguage}.wiktionary.org/wiki/${word.toLowerCase()}#${section}`;
}

function whoChose({ play, lineups }: GameProps) {
  if (play.host === null) return t("reveal.computer");
  const who = lineups[play.host];
  const own = isHosting(play);
  if (play.secret_by_bot && hasPeople(who)) return rich("reveal.by_bot", { own, who });
  return own ? t("reveal.own", { team: who.team }) : rich("reveal.chosen_by", { who });
}

/** How the round went: every board, or for a crowd one's own and a tally of the rest. */
export function RoundBoards(game: GameProps) {
  return isCrowd(game.play) ? <RoundSummary {...game} /> : <Boards game={game} />;
}

export function RoundOver(game: GameProps) {
  return (
    <>
      <Reveal {...game} />
      <div class="party-later">
        <RoundBoards {...game} />
      </div>
    </>
  );
}

export function NextRound({ room, view, play, handsOff }: GameProps & { handsOff: boolean }) {
  const showIsOver = useSignal(false);
  useEffect(() => {
    const timer = setTimeout(() => showIsOver.value = true, CROWD_REVEAL_MS);
    return () => clearTimeout(timer);
  }, []);
  if (isCrowd(play) && !isOwner(view) && !showIsOver.value) return null;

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
