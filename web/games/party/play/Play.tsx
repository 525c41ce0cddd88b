import { useEffect } from "preact/hooks";
import type { PartyView } from "../../../protocol.ts";
import { classes } from "../../../ui/classes.ts";
import { useHandsOff } from "../../../ui/hands-off.ts";
import type { ScreenProps } from "../../game.ts";
import { Alphabet } from "./Alphabet.tsx";
import { useAnnouncements } from "./announcements.ts";
import { Boards } from "./Boards.tsx";
import { AwaitSecret, ChooseSecret } from "./Choosing.tsx";
import { WallOfBoards } from "./crowd.ts";
import { Legend } from "./Explanation.tsx";
import { Guesser } from "./Guesser.tsx";
import { Host } from "./Host.tsx";
import { LookBack } from "./LookBack.tsx";
import { preloadResult, Winners } from "./result.ts";
import { NextRound, RoundOver } from "./Reveal.tsx";
import { type GameProps, isCrowd, isHosting, isOwner, withLineups } from "./sides.tsx";
import { RoundButton, Standings } from "./Standings.tsx";
import { Status } from "./Status.tsx";

const SCREENS = {
  choosing: ChooseSecret,
  awaiting: AwaitSecret,
  hosting: Host,
  guessing: Guesser,
  watching: Watching,
  revealing: RoundOver,
};

function screenOf(play: PartyView): keyof typeof SCREENS {
  if (play.phase === "secret") return isHosting(play) ? "choosing" : "awaiting";
  if (play.phase !== "guessing") return "revealing";
  if (isHosting(play)) return "hosting";
  return play.side === null || play.sides[play.side].solved ? "watching" : "guessing";
}

function Watching(game: GameProps) {
  if (!isCrowd(game.play)) return <Boards game={game} />;
  return (
    <>
      <div class="party-wall-head">
        <RoundButton {...game} />
      </div>
      <WallOfBoards game={game} />
    </>
  );
}

/** The game for a player or a watcher. */
export function Play(props: ScreenProps<PartyView>) {
  const game = withLineups(props);
  return (
    <LookBack game={game}>
      <Layout {...game} />
    </LookBack>
  );
}

/** The prompt outlives each screen, so that a screen reader hears it change. */
export function Layout(game: GameProps) {
  const { play } = game;
  const screen = screenOf(play);
  const Screen = SCREENS[screen];
  const handsOff = useHandsOff(play.phase);
  const underWay = play.round > 1 || play.sides.some(({ rows }) => rows.length > 0);
  useAnnouncements(game);
  useEffect(() => {
    if (underWay) preloadResult();
  }, [underWay]);
  return (
    <div
      class={classes("party", isCrowd(play) && "crowd", play.public_board !== null && "lone")}
      data-screen={screen}
      style={{ "--word-length": game.wordLength }}
    >
      {play.winners ? <Winners {...game} /> : <Status {...game} />}
      <div class="party-main">
        <Screen key={play.round} {...game} />
      </div>
      <div class={classes("party-aside", screen === "revealing" && "party-later")}>
        {!game.view.daily && <Standings {...game} />}
        {screen === "guessing" && <Legend />}
        {screen === "watching" && play.public_board !== null && (
          <Alphabet alphabet={game.view.language.alphabet} states={play.sides[play.public_board].alphabet} />
        )}
      </div>
      {play.phase === "round_over" && (play.side !== null || isOwner(game.view)) && (
        <NextRound {...game} handsOff={handsOff} />
      )}
    </div>
  );
}
