import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../../../ui/classes.ts";
import { personAt } from "../../../ui/Name.tsx";
import { Prompt } from "../../../ui/Prompt.tsx";
import type { Screen } from "../board/notes.ts";
import { PlayerBoard } from "../board/PlayerBoard.tsx";
import { Scroller } from "../board/Scroller.tsx";
import { Seated, type Shape } from "./PlayerScreen.tsx";
import { Latest, News, Status, Waiting } from "./Status.tsx";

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

function Watching(screen: Screen) {
  const { view, play } = screen;
  return (
    <>
      <Status {...screen} />
      <Latest {...screen} />
      <Prompt>
        <Waiting {...screen} />
      </Prompt>
      <div class="wordde-files">
        <Scroller>
          <PlayerBoard {...play} person={(seat) => personAt(view, seat)} />
        </Scroller>
      </div>
    </>
  );
}

export function Play(screen: Screen) {
  const { ref, shape } = useShape();
  const seated = screen.play.hand !== null;
  return (
    <div ref={ref} class={classes("wordde-play", shape, seated && "seated", screen.play.phase)}>
      {shape && (seated ? <Seated {...screen} shape={shape} /> : <Watching {...screen} />)}
      <News {...screen} />
    </div>
  );
}
