/** The rules' pictures. They all come from one imagined game. */

import type { ComponentChildren } from "preact";
import { Captioned } from "../../../dossier/board/Captioned.tsx";
import { ROGUES } from "../../../dossier/board/cells.ts";
import { Count, Letters, type Look } from "../../../dossier/board/Letters.tsx";
import { rich, t } from "./messages.ts";

interface ExampleProps {
  word: string;
  count: number;
  /** The mark on a letter that is not one's own. */
  mark?: (letter: string) => Look;
  children: ComponentChildren;
}

/** A clue with its marks, and what follows from it. */
function Example({ word, count, mark, children }: ExampleProps) {
  const look = (letter: string) => t("sample.hand").includes(letter) ? "own" : mark?.(letter);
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
  const hand = t("sample.hand");
  const hidden = (label: string, count: number) => (
    <Captioned label={label}>
      <Letters letters="" places={count} label={t("deal.hidden", { count })} />
    </Captioned>
  );
  return (
    <figure class="wordde-figure">
      <Captioned label={t("deal.you")}>
        <Letters letters={hand} look="own" />
      </Captioned>
      {hidden(t("deal.first_rival"), hand.length)}
      {hidden(t("deal.second_rival"), hand.length)}
      {hidden(t("deal.spares"), 2)}
      <Captioned label={t("deal.rogues")}>
        <Letters letters="???" look="rogue" label={t("deal.hidden", { count: ROGUES })} />
      </Captioned>
    </figure>
  );
}

export function Opening() {
  const word = t("sample.opening");
  const count = [...word].filter((letter) => t("sample.hand").includes(letter)).length;
  return <Example word={word} count={count}>{rich("example.opening")}</Example>;
}

/** What the three clues about Ben show. */
function bens(letter: string): Look {
  if (t("sample.none").includes(letter)) return "no";
  return t("sample.one").includes(letter) ? "yes" : "maybe";
}

export function Deduction() {
  return (
    <>
      <Example word={t("sample.none")} count={0} mark={bens}>{rich("example.none")}</Example>
      <Example word={t("sample.one")} count={1} mark={bens}>{rich("example.one")}</Example>
      <Example word={t("sample.two")} count={2} mark={bens}>{rich("example.two")}</Example>
      <Example word={t("sample.nobody")} count={0} mark={() => "no"}>{rich("example.nobody")}</Example>
    </>
  );
}
