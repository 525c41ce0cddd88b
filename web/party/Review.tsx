import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, orToast } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { isolate } from "../ui/text.ts";
import { Cell } from "./Board.tsx";
import { awaitsReview, SideName, type Table } from "./sides.tsx";
import { cellName } from "./wording.ts";

const NEXT_TILE: Record<string, string> = { "-": "G", G: "Y", Y: "-" };
const TILE_KEYS: Record<string, string> = { g: "G", y: "Y", n: "-", "-": "-" };
const STEP_KEYS: Record<string, number> = { ArrowLeft: -1, Backspace: -1, ArrowRight: 1 };

/** The Host's desk: the waiting guesses, oldest first, so that a new one never slips in under a finger. */
export function ReviewDesk(table: Table) {
  const { play, lineups } = table;
  const order = useRef<number[]>([]);
  const waiting = [...new Set([...order.current, ...play.sides.keys()])].filter((side) =>
    awaitsReview(play.sides[side])
  );
  order.current = waiting;
  const picked = useSignal<number | null>(null);
  if (picked.value !== null && !waiting.includes(picked.value)) picked.value = null;
  const current = picked.value ?? waiting.at(0);

  if (current === undefined) {
    return (
      <p class="party-desk idle">
        <Icon name="check" /> Nothing to review. The next guess lands here.
      </p>
    );
  }
  const { rows } = play.sides[current];
  return (
    <section class="party-desk" aria-label="Review">
      <div class="party-queue" role="group" aria-label="Waiting guesses">
        {waiting.map((side) => (
          <button
            key={side}
            type="button"
            class="party-chip"
            aria-pressed={side === current}
            onClick={() => picked.value = side}
          >
            <SideName of={lineups[side]} among={lineups} />
          </button>
        ))}
      </div>
      <Tiling key={`${current} ${rows.length} ${rows.at(-1)!.word}`} table={table} side={current} />
    </section>
  );
}

function Tiling({ table: { room, play, lineups }, side }: { table: Table; side: number }) {
  const { rows, verdict } = play.sides[side];
  const word = rows.at(-1)!.word!;
  const guards = { side, round: play.round, row: rows.length - 1, word };
  const tiles = useSignal([..."-----"]);
  // Enter sends only tiles that have been laid: pressed twice, it must not send the next guess back bare.
  const unsent = useRef(false);
  const letters = useRef<HTMLDivElement>(null);

  const focusOn = (place: number) => (letters.current!.children[place] as HTMLElement | undefined)?.focus();
  const send = () => room.send({ type: "review", tiles: tiles.value.join(""), ...guards });

  useLayoutEffect(() => {
    // Take the focus only from nowhere in particular: never from the chat.
    const idle = document.activeElement?.contains(letters.current) || document.activeElement?.matches(":disabled");
    if (idle) letters.current!.querySelector("button")!.focus({ preventScroll: true });
  }, [verdict?.stands]);

  function lay(place: number, tile: string) {
    tiles.value = tiles.value.map((old, index) => index === place ? tile : old);
    unsent.current = true;
  }

  function onKey(event: KeyboardEvent, place: number) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const tile = TILE_KEYS[event.key.toLowerCase()];
    if (tile) {
      lay(place, tile);
      focusOn(place + 1);
    } else if (event.key in STEP_KEYS) {
      focusOn(place + STEP_KEYS[event.key]);
    } else if (event.key === "Enter") {
      if (unsent.current) orToast(send());
      unsent.current = false;
    } else return;
    event.preventDefault();
  }

  return (
    <>
      <div ref={letters} class="party-word" role="group" aria-label={`${word}, from ${isolate(lineups[side].name)}`}>
        {[...word].map((letter, place) => (
          <button
            key={place}
            type="button"
            aria-label={cellName(letter, tiles.value[place])}
            aria-describedby="party-review-keys"
            onClick={() => lay(place, NEXT_TILE[tiles.value[place]])}
            onKeyDown={(event) => onKey(event, place)}
          >
            <Cell letter={letter} tile={tiles.value[place]} />
          </button>
        ))}
      </div>
      {/* The second click of a double one would answer the next guess, unseen. */}
      <div class="cluster" onClickCapture={(event) => event.detail > 1 && event.stopPropagation()}>
        <Button
          icon="flag"
          small
          disabled={verdict?.stands}
          onClick={() => room.send({ type: "challenge", ...guards })}
        >
          Challenge
        </Button>
        <Button kind="primary" small icon="check" onClick={send}>Send tiles</Button>
      </div>
      <p id="party-review-keys" class="hint party-review-keys">
        <kbd>G</kbd> green, <kbd>Y</kbd> yellow, <kbd>N</kbd> no tile, <kbd>Enter</kbd> to send
      </p>
    </>
  );
}
