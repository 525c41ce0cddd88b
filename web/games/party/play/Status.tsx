import type { SideView } from "../../../protocol.ts";
import { Countdown } from "../../../ui/Countdown.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { Dots, Prompt } from "../../../ui/Prompt.tsx";
import { listed } from "../../../ui/text.ts";
import { fenced, Sentence } from "./Sentence.tsx";
import { agree, awaitsReview, type GameProps, guessers, type Lineup, mover, playedByBots } from "./sides.tsx";
import { verdictText } from "./wording.ts";

interface Cue {
  text: string;
  /** Whose move it is: the viewer's, or somebody else's. */
  move?: "mine" | "theirs";
}

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth and last"];

/** "Ana and a bot for Ben are guessing". */
function atWork(lineups: Lineup[], doing: string): string {
  // People come first, as "a bot for Ben and Cleo" would be one bot for two.
  const movers = [...lineups].sort((a, b) => Number(playedByBots(a)) - Number(playedByBots(b))).map(mover);
  const text = `${listed(movers.map(({ name }) => name))} ${agree(movers, "is", "are")} ${doing}`;
  return text[0].toUpperCase() + text.slice(1);
}

const named = (lineups: Lineup[]) => listed(lineups.map((lineup) => fenced(lineup.name)));

/** The one line that says what to do, or whom we are waiting for. */
export function Status(game: GameProps) {
  const { play } = game;
  const { text, move } = cue(game);
  const own = play.side === null ? undefined : play.sides[play.side];
  return (
    <Prompt act={move === "mine"} aside={own?.may_guess && play.timer && <Clock deadline={own.deadline} />}>
      <Sentence text={text} />
      {move === "theirs" && <Dots />}
    </Prompt>
  );
}

/** A side's clock, while it may guess. It has no deadline while the clocks are held. */
export function Clock({ deadline }: { deadline: number | null }) {
  if (deadline) return <Countdown until={deadline} />;
  return (
    <span class="countdown" role="img" aria-label="Clock held">
      <Icon name="pause" />
    </span>
  );
}

function cue(game: GameProps): Cue {
  const { play, lineups } = game;
  const host = [lineups[play.host]];
  const hosting = play.side === play.host;
  if (play.phase === "secret") {
    if (hosting) return { text: `${host[0].team ? "Your team hosts" : "You host"}. Pick a secret word.`, move: "mine" };
    return { text: atWork(host, "picking a secret word"), move: "theirs" };
  }
  if (play.phase !== "guessing") {
    const next = [lineups[play.host + 1]];
    const who = play.side === play.host + 1 ? "You host" : `${named(next)} ${agree(next, "hosts", "host")}`;
    return { text: `Round ${play.round} is over. ${who} next.`, move: play.side === null ? undefined : "mine" };
  }
  if (hosting) return hostCue(game);
  return play.side === null ? waitingFor(game) : guesserCue(game, play.sides[play.side]);
}

function hostCue(game: GameProps): Cue {
  const { play, lineups } = game;
  const slip = play.sides.findIndex((side) => !side.solved && side.rows.some((row) => row.wrong));
  const giver = play.options.teams ? "Your team" : "You";
  if (slip >= 0) {
    return { text: `${giver} gave ${named([lineups[slip]])} wrong tiles. Correct that row.`, move: "mine" };
  }
  if (play.sides.some(awaitsReview)) return { text: "Tap letters to lay tiles, or challenge.", move: "mine" };
  return waitingFor(game);
}

function guesserCue(game: GameProps, own: SideView): Cue {
  const { play, lineups } = game;
  const used = own.rows.length;
  const last = own.rows.at(-1);
  const verdict = own.verdict ? `${verdictText(own.verdict)} ` : "";
  if (awaitsReview(own)) {
    return { text: `${verdict}Waiting for tiles from ${mover(lineups[play.host]).name}`, move: "theirs" };
  }
  if (!own.may_guess) {
    const { text, move } = waitingFor(game);
    const found = last?.by_bot ? `A bot found it for you in ${used}.` : `Found in ${used}!`;
    return { text: `${own.solved ? found : "Out of rows."} ${text}`, move };
  }
  const guess = `Type your ${ORDINALS[used]} guess.`;
  const opening = play.options.fast ? "Be first to find the word!" : "Any five-letter word will do.";
  const mine = (text: string): Cue => ({ text, move: "mine" });
  if (verdict) return mine(`${verdict}Guess again.`);
  if (last?.corrected) return mine(`Row ${used} was wrong and is corrected. The rows below are free again.`);
  if (last?.state === "forfeited") return mine(`Time ran out on row ${used}. ${guess}`);
  return mine(last ? guess : `${guess} ${opening}`);
}

function waitingFor({ play, lineups }: GameProps): Cue {
  if (play.clocks_held && play.timer) return { text: "The clocks are held until a player is back." };
  const busy = guessers(play).filter((index) => play.sides[index].may_guess).map((index) => lineups[index]);
  if (!busy.length) return { text: `Waiting for tiles from ${mover(lineups[play.host]).name}`, move: "theirs" };
  const doing = busy.every(playedByBots) ? "thinking" : "guessing";
  return { text: atWork(busy, doing), move: "theirs" };
}
