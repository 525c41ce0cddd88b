/** The pictures that the rules and the briefing share. They all come from one imagined game. */

import { type ComponentChildren, toChildArray } from "preact";
import { Count, Letters, type Look } from "../board/Letters.tsx";
import { Exhibit } from "../play/Status.tsx";
import { Sentence } from "../play/Sentence.tsx";

export const EXAMPLE_HAND = "CDKMPUW";

interface ExampleProps {
  word: string;
  count: number;
  yes?: string;
  no?: string;
  maybe?: string;
  children: ComponentChildren;
}

/** A clue with its marks, and what follows from it. */
export function Example({ word, count, children, ...marks }: ExampleProps) {
  function look(letter: string): Look | undefined {
    if (EXAMPLE_HAND.includes(letter)) return "own";
    return (["yes", "no", "maybe"] as const).find((mark) => marks[mark]?.includes(letter));
  }
  return (
    <figure class="wordde-figure">
      <span class="wordde-clue">
        <Letters letters={word} label={word} look={look} />
        <Count of={count} />
      </span>
      <figcaption>
        {toChildArray(children).map((part, index) =>
          typeof part === "string" ? <Sentence key={index} text={part} /> : part
        )}
      </figcaption>
    </figure>
  );
}

export function ExampleDeal() {
  return (
    <figure class="wordde-figure">
      <Exhibit label="You">
        <Letters letters={EXAMPLE_HAND} look="own" />
      </Exhibit>
      {([["Ben", 7], ["Cleo", 7], ["Spares", 2]] as const).map(([label, places]) => (
        <Exhibit key={label} label={label}>
          <Letters letters="" places={places} label={`${places} hidden letters`} />
        </Exhibit>
      ))}
      <Exhibit label="Rogues">
        <Letters letters="???" look="rogue" label="3 hidden letters" />
      </Exhibit>
    </figure>
  );
}

export function BenHasNone() {
  return (
    <Example word="SHORT" count={0} no="SHORT">
      You ask Ben about SHORT, and the count is 0. None of these five is his, so cross them out.
    </Example>
  );
}

export function NobodyHasThem() {
  return (
    <Example word="TRUCK" count={0} no="TR">
      Cleo holds none of TRUCK. So T and R are not hers, not Ben’s and not yours: each is a spare or a <b>rogue</b>.
    </Example>
  );
}
