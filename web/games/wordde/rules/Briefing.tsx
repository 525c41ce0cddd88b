/** The guided start: four short pages, one of them a deduction to try. */

import { useSignal } from "@preact/signals";
import { Button } from "../../../ui/Button.tsx";
import { classes } from "../../../ui/classes.ts";
import { Sheet } from "../../../ui/Sheet.tsx";
import { stored } from "../../../ui/stored.ts";
import { BenHasNone, Example, EXAMPLE_HAND, ExampleDeal, NobodyHasThem } from "./Figures.tsx";
import { Count, Letters } from "../board/Letters.tsx";
import { Sentence } from "../play/Sentence.tsx";

const briefed = stored("worddeBriefed", false);

function TryIt() {
  const tapped = useSignal("");
  const solved = tapped.value === "N";
  return (
    <div class="wordde-figure">
      <span class="wordde-clue" translate={false}>
        {[..."NORTH"].map((letter) => (
          <button
            key={letter}
            type="button"
            class="wordde-cell"
            onClick={() => tapped.value = letter}
          >
            <span class={classes("wordde-letter", letter === "N" ? solved && "yes" : tapped.value && "no")}>
              {letter}
            </span>
          </button>
        ))}
        <Count of={1} />
      </span>
      <p aria-live="polite">
        {solved
          ? (
            <b>
              <Sentence text="Yes! The other four were in SHORT, so N is Ben’s." />
            </b>
          )
          : tapped.value
          ? <Sentence text={`${tapped.value} was in SHORT, so it is not his. Which letter was not?`} />
          : (
            <>
              Then Cleo asks him about <span translate={false}>NORTH</span>: 1. <b>Tap the letter that must be his.</b>
            </>
          )}
      </p>
    </div>
  );
}

const PAGES = [
  {
    title: "Find the three rogues",
    Page: () => (
      <>
        <p>
          The letters A to Z are secret agents. Each player holds a few, and two or three are spare.{" "}
          <b>
            Three have gone rogue
          </b>: nobody holds them. Find out who has what, and see who is left. These pages follow a made-up game:
        </p>
        <ExampleDeal />
      </>
    ),
  },
  {
    title: "Ask with words",
    Page: () => (
      <>
        <p>Put a five-letter word to a rival. Everyone learns how many of its letters they hold, but not which.</p>
        <BenHasNone />
        <TryIt />
      </>
    ),
  },
  {
    title: "See who is left",
    Page: () => (
      <>
        <NobodyHasThem />
        <p>
          Tap a letter, in a clue or on your clue board, to mark it no, yes or maybe. After rounds 4, 5 and 6 you name
          three suspects, for 4, 7 and 10 points each. The last time you also name your rivals’ agents, for 2 points
          each.
        </p>
      </>
    ),
  },
  {
    title: "Your first move",
    Page: ({ hand }: { hand: string }) => (
      <>
        <p>
          Everyone opens with a clue about their own hand: a word of five different letters, at least one of them
          theirs.
        </p>
        <Example word="CHAIR" count={1}>
          Someone who held <Letters letters={EXAMPLE_HAND} look="own" />{" "}
          could open with this word. Their rivals would learn that one of its letters is theirs, but not which.
        </Example>
        <p class="wordde-your-hand">
          In this game your agents are <Letters letters={hand} look="own" />
        </p>
      </>
    ),
  },
];

export function Briefing({ hand, onClose }: { hand: string; onClose(): void }) {
  const index = useSignal(0);
  const { title, Page } = PAGES[index.value];
  const last = index.value === PAGES.length - 1;

  function close() {
    briefed.value = true;
    onClose();
  }

  return (
    <Sheet title={title} onClose={close}>
      <div class="wordde-briefing stack" aria-live="polite">
        <Page hand={hand} />
      </div>
      <div class="wordde-steps">
        <Button kind="quiet" onClick={() => index.value ? index.value-- : close()}>
          {index.value ? "Back" : "Skip"}
        </Button>
        <span class="wordde-label">Page {index.value + 1} of {PAGES.length}</span>
        <Button kind="primary" onClick={() => last ? close() : index.value++}>{last ? "Play" : "Next"}</Button>
      </div>
    </Sheet>
  );
}

/** Shown until the briefing has been read or turned down on this device. */
export function BriefingOffer({ onAccept }: { onAccept(): void }) {
  if (briefed.value) return null;
  return (
    <div class="wordde-offer wordde-paper">
      <p>
        <b>First mission?</b> Learn to catch a rogue in one minute.
      </p>
      <div class="cluster">
        <Button small kind="primary" onClick={onAccept}>Brief me</Button>
        <Button small kind="quiet" onClick={() => briefed.value = true}>No thanks</Button>
      </div>
    </div>
  );
}
