import type { PartyView } from "../../../protocol.ts";
import { classes } from "../../../ui/classes.ts";
import { useHandsOff } from "../../../ui/hands-off.ts";
import type { ScreenProps } from "../../game.ts";
import { useAnnouncements } from "./announcements.ts";
import { Boards } from "./Boards.tsx";
import { AwaitSecret, ChooseSecret } from "./Choosing.tsx";
import { Legend } from "./Explanation.tsx";
import { Guesser } from "./Guesser.tsx";
import { Host } from "./Host.tsx";
import { LookBack } from "./LookBack.tsx";
import { NextRound, RoundOver } from "./Reveal.tsx";
import { type GameProps, withLineups } from "./sides.tsx";
import { Standings } from "./Standings.tsx";
import { Status } from "./Status.tsx";
import { Winners } from "./Winners.tsx";

const SCREENS = {
  choosing: ChooseSecret,
  awaiting: AwaitSecret,
  hosting: Host,
  guessing: Guesser,
  watching: (game: GameProps) => <Boards game={game} />,
  revealing: RoundOver,
};

function screenOf({ phase, side, host, sides }: PartyView): keyof typeof SCREENS {
  if (phase === "secret") return side === host ? "choosing" : "awaiting";
  if (phase !== "guessing") return "revealing";
  if (side === host) return "hosting";
  return side === null || sides[side].solved ? "watching" : "guessing";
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
function Layout(game: GameProps) {
  const { play } = game;
  const screen = screenOf(play);
  const Screen = SCREENS[screen];
  const handsOff = useHandsOff(play.phase);
  useAnnouncements(game);
  return (
    <div class="party" data-screen={screen} style={{ "--word-length": game.wordLength }}>
      {play.winners ? <Winners {...game} /> : <Status {...game} />}
      <div class="party-main">
        <Screen key={play.round} {...game} />
      </div>
      <div class={classes("party-aside", screen === "revealing" && "party-later")}>
        <Standings {...game} />
        {screen === "guessing" && <Legend />}
      </div>
      {play.phase === "round_over" && play.side !== null && <NextRound {...game} handsOff={handsOff} />}
    </div>
  );
}

/** The TV shows what a watcher sees, laid out for the sofa. */
export function Stage(props: ScreenProps<PartyView>) {
  return (
    <div class="party-tv">
      <Layout {...withLineups(props)} />
    </div>
  );
}
