import type { ComponentChildren } from "preact";
import type { SideView } from "../../../protocol.ts";
import { Countdown } from "../../../ui/Countdown.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { Dots, Prompt } from "../../../ui/Prompt.tsx";
import { Prose } from "../../../ui/Prose.tsx";
import { rich, t } from "./messages.ts";
import { RoundEnder } from "./RoundEnder.tsx";
import {
  awaitsReview,
  contenders,
  type GameProps,
  guessers,
  hasStandIn,
  isCrowd,
  isHosting,
  isOwner,
  isRace,
  type Lineup,
  playedByBots,
  wrongedSide,
} from "./sides.tsx";
import { challengeText } from "./wording.ts";

interface Cue {
  sentences: ComponentChildren[];
  /** Whose move it is: the viewer's, or somebody else's. */
  move?: "mine" | "theirs";
}

const mine = (...sentences: ComponentChildren[]): Cue => ({ sentences, move: "mine" });
const theirs = (...sentences: ComponentChildren[]): Cue => ({ sentences, move: "theirs" });

/** Who moves for the side just now: the side itself, or a bot in its people's place. */
function mover(who: Lineup, opensSentence = false) {
  return hasStandIn(who) ? rich("status.stand_in", { who, opens_sentence: opensSentence }) : who;
}

/** "Ana and a bot for Ben are guessing". */
function atWork(lineups: Lineup[], doing: "picking" | "guessing" | "thinking") {
  // People come first, as "a bot for Ben and Cleo" would be one bot for two.
  const sorted = [...lineups].sort((a, b) => Number(playedByBots(a)) - Number(playedByBots(b)));
  const several = sorted.length > 1 || (sorted[0].team && !hasStandIn(sorted[0]));
  return rich(`status.${doing}`, { several, who: sorted.map((lineup, place) => mover(lineup, place === 0)) });
}

/** The one line that says what to do, or whom we are waiting for. */
export function Status(game: GameProps) {
  const { play } = game;
  const { sentences, move } = cue(game);
  const own = play.side === null ? undefined : play.sides[play.side];
  return (
    <Prompt
      act={move === "mine"}
      aside={
        <>
          {own?.may_guess && play.timer && <Clock deadline={own.deadline} />}
          <RoundEnder {...game} />
        </>
      }
    >
      <Prose>{sentences}</Prose>
      {move === "theirs" && <Dots />}
    </Prompt>
  );
}

/** A side's clock, while it may guess. It has no deadline while the clocks are held. */
export function Clock({ deadline }: { deadline: number | null }) {
  if (deadline) return <Countdown until={deadline} />;
  return (
    <span class="countdown" role="img" aria-label={t("timer.held")}>
      <Icon name="pause" />
    </span>
  );
}

function cue(game: GameProps): Cue {
  const { play, lineups } = game;
  if (play.phase === "secret") {
    const host = lineups[play.host!];
    return isHosting(play) ? mine(t("status.pick", { team: host.team })) : theirs(atWork([host], "picking"));
  }
  if (play.phase !== "guessing") {
    const over = t(play.stopped ? "status.stopped" : "status.round_over", { round: play.round });
    const mayGoOn = isOwner(game.view) || (play.side !== null && !isCrowd(play));
    return { sentences: [over, isRace(play) ? ownPlace(game) : nextHost(game)], move: mayGoOn ? "mine" : undefined };
  }
  if (isHosting(play)) return hostCue(game);
  return play.side === null ? waitingFor(game) : guesserCue(game, play.sides[play.side]);
}

function nextHost({ play, lineups }: GameProps) {
  const next = (play.host! + 1) % lineups.length;
  const who = lineups[next];
  return play.side === next ? t("status.you_host_next") : rich("status.hosts_next", { who, several: who.team });
}

function ownPlace({ play }: GameProps) {
  const place = play.side !== null && play.sides[play.side].place;
  return isCrowd(play) && place && t("status.own_place", { place, count: contenders(play).length });
}

function hostCue(game: GameProps): Cue {
  const { play, lineups } = game;
  const wronged = wrongedSide(play);
  if (wronged >= 0) return mine(rich("status.wrong_tiles", { team: lineups[play.host!].team, who: lineups[wronged] }));
  return play.sides.some(awaitsReview) ? mine(t("status.review")) : waitingFor(game);
}

function guesserCue(game: GameProps, own: SideView): Cue {
  const { play, wordLength } = game;
  const used = own.rows.length;
  const last = own.rows.at(-1);
  const challenge = own.verdict && challengeText(own.verdict);
  if (awaitsReview(own)) return theirs(challenge, awaitingTiles(game));
  if (!own.may_guess) {
    const { sentences, move } = waitingFor(game);
    if (own.status === "gave_up") {
      return { sentences: [t("status.gave_up", { team: play.options.teams }), ...sentences], move };
    }
    const ending = own.solved ? rich("status.found", { by_bot: last!.by_bot, rows: used }) : t("status.out_of_rows");
    return { sentences: [ending, ...sentences], move };
  }
  const guess = t("status.guess", { row: used + 1 });
  if (challenge) return mine(challenge, t("status.guess_again"));
  if (last?.corrected) return mine(t("status.corrected", { row: used }));
  if (last?.state === "forfeited") return mine(t("status.forfeited", { row: used }), guess);
  if (last) return mine(guess, play.options.hard && used === 1 && t("status.hard"));
  return mine(guess, play.options.fast ? t("status.be_first") : t("status.any_word", { length: wordLength }));
}

function awaitingTiles({ play, lineups }: GameProps) {
  return rich("status.awaiting_tiles", { who: mover(lineups[play.host!]) });
}

function waitingFor(game: GameProps): Cue {
  const { play, lineups } = game;
  if (play.clocks_held && play.timer) return { sentences: [t("status.clocks_held")] };
  const busy = guessers(play).filter((index) => play.sides[index].may_guess).map((index) => lineups[index]);
  if (!busy.length) return theirs(awaitingTiles(game));
  // A race does not name its stragglers to the whole room.
  const unnamed = isCrowd(play) || (isRace(play) && play.side === null && play.public_board === null);
  if (unnamed) return theirs(t("status.still_guessing", { count: busy.length }));
  return theirs(atWork(busy, busy.every(playedByBots) ? "thinking" : "guessing"));
}
