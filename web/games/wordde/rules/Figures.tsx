/** The rules' pictures. They all come from one imagined game. */

import type { ComponentChildren } from "preact";
import { Captioned } from "../../../dossier/board/Captioned.tsx";
import { ROGUES } from "../../../dossier/board/cells.ts";
import { Count, Letters, type Look } from "../../../dossier/board/Letters.tsx";
import { rich, t } from "./messages.ts";

const EXAMPLE_HAND = "CDKMPUW";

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
      <span class="dossier-clue">
        <Letters letters={word} label={word} look={look} />
        <Count of={count} />
      </span>
      <figcaption>{children}</figcaption>
    </figure>
  );
}

export function ExampleDeal() {
  const hidden = (label: string, count: number) => (
    <Captioned label={label}>
      <Letters letters="" places={count} label={t("deal.hidden", { count })} />
    </Captioned>
  );
  return (
    <figure class="wordde-figure">
      <Captioned label={t("deal.you")}>
        <Letters letters={EXAMPLE_HAND} look="own" />
      </Captioned>
      {hidden(t("deal.first_rival"), EXAMPLE_HAND.length)}
      {hidden(t("deal.second_rival"), EXAMPLE_HAND.length)}
      {hidden(t("deal.spares"), 2)}
      <Captioned label={t("deal.rogues")}>
        <Letters letters="???" look="rogue" label={t("deal.hidden", { count: ROGUES })} />
      </Captioned>
    </figure>
  );
}

export function BenHasNone() {
  return <Example word="SHORT" count={0} no="SHORT">{rich("example.none")}</Example>;
}

export function NobodyHasThem() {
  return <Example word="TRUCK" count={0} no="TR">{rich("example.nobody")}</Example>;
}
