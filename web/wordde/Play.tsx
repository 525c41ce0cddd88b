import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../ui/classes.ts";
import { personAt } from "../ui/Name.tsx";
import { Prompt } from "../ui/Prompt.tsx";
import type { Screen } from "./notes.ts";
import { PlayerBoard } from "./PlayerBoard.tsx";
import { Seated, type Shape } from "./Seated.tsx";
import { Latest, News, Status, Waiting } from "./Status.tsx";

const WIDE_REM = 43;
const TALL_REM = 42;

/** The shapes differ in their parts as well as their layout, so CSS alone cannot choose. */
function useShape() {
  const ref = useRef<HTMLDivElement>(null);
  const shape = useSignal<Shape | null>(null);

  useLayoutEffect(() => {
    const element = ref.current!;
    function measure() {
      const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
      shape.value = element.clientWidth >= WIDE_REM * rem
        ? "wide"
        : element.clientHeight >= TALL_REM * rem
        ? "tall"
        : "small";
    }
    const observer = new ResizeObserver(measure);
    observer.observe(element);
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
      <div class="wordde-files" tabIndex={0}>
        <PlayerBoard {...play} person={(seat) => personAt(view, seat)} />
      </div>
    </>
  );
}

export function Play(screen: Screen) {
  const { ref, shape } = useShape();
  const seated = screen.play.hand !== null;
  return (
    <div ref={ref} class={classes("wordde-play", shape, seated && "seated")}>
      {shape && (seated ? <Seated {...screen} shape={shape} /> : <Watching {...screen} />)}
      <News {...screen} />
    </div>
  );
}
