import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { WordDeView } from "../../../protocol.ts";
import { classes } from "../../../ui/classes.ts";
import { Prompt } from "../../../ui/Prompt.tsx";
import type { ScreenProps } from "../../game.ts";
import { PlayerBoard } from "../../../dossier/board/PlayerBoard.tsx";
import { Scroller } from "../../../dossier/board/Scroller.tsx";
import { LatestClue, News } from "./News.tsx";
import { PlayerScreen, type Shape } from "./PlayerScreen.tsx";
import { resultPart } from "./result-part.ts";
import { type Screen, screenOf } from "./screen.ts";
import { Status, WaitingFor } from "./Status.tsx";

const WIDE_REM = 43;
const TALL_REM = 42;
/** A stage that is lower than this, and has room for two panes, is a phone on its side. */
const LOW_REM = 30;
const TWO_PANES_REM = 34;

function shapeOf(width: number, height: number): Shape {
  if (width >= TWO_PANES_REM && height < LOW_REM) return "sideways";
  if (width >= WIDE_REM) return "wide";
  return height >= TALL_REM ? "tall" : "small";
}

/** The shapes differ in their parts as well as their layout, so CSS alone cannot choose. */
function useShape() {
  const ref = useRef<HTMLDivElement>(null);
  const shape = useSignal<Shape | null>(null);

  useLayoutEffect(() => {
    // The stage is measured because the game, with its least height, may be taller.
    const stage = ref.current!.closest(".stage")!;
    function measure() {
      const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
      shape.value = shapeOf(stage.clientWidth / rem, stage.clientHeight / rem);
    }
    const observer = new ResizeObserver(measure);
    observer.observe(stage);
    measure();
    return () => observer.disconnect();
  }, []);

  return { ref, shape: shape.value };
}

function WatcherScreen(screen: Screen) {
  const { play, agencies } = screen;
  return (
    <>
      <Status {...screen} />
      <LatestClue {...screen} />
      <Prompt>
        <WaitingFor {...screen} />
      </Prompt>
      <div class="dossier-files">
        <Scroller>
          <PlayerBoard agencies={agencies} clues={play.clues} waiting={play.waiting} />
        </Scroller>
      </div>
    </>
  );
}

export function Play(props: ScreenProps<WordDeView>) {
  const screen = screenOf(props);
  const { ref, shape } = useShape();
  // The unmasking is timed, so it is fetched before the end. A failure is left for the result to report.
  useEffect(() => {
    if (screen.play.phase === "answering") resultPart.load().catch(() => {});
  }, [screen.play.phase]);
  const seated = screen.play.hand !== null;
  return (
    <div ref={ref} class={classes("wordde-play", shape, seated && "seated", screen.play.phase)}>
      {shape && (seated ? <PlayerScreen {...screen} shape={shape} /> : <WatcherScreen {...screen} />)}
      <News {...screen} />
    </div>
  );
}
