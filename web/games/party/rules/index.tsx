import type { ComponentChildren } from "preact";
import { exampleRows } from "../card/example.ts";
import { Word } from "../play/Board.tsx";
import { rich, t } from "./messages.ts";

function Example({ sample, children }: { sample: string; children: ComponentChildren }) {
  return (
    <figure class="party-example">
      <div class="party-slate">
        {exampleRows(sample).map(([word, tiles]) => <Word key={word} word={word} tiles={tiles} />)}
      </div>
      <figcaption>{children}</figcaption>
    </figure>
  );
}

export function Rules() {
  return (
    <>
      {rich("opening")}
      <h2>{t("tiles.title")}</h2>
      <Example sample={t("sample.round")}>{rich("tiles.colours")}</Example>
      <Example sample={t("sample.doubled")}>{rich("tiles.doubled")}</Example>
      {rich("tiles.rivals")}
      {rich("scoring")}
      {rich("words")}
      {rich("ways")}
      {rich("variations")}
      {rich("review")}
      {rich("tips")}
      <p class="hint">{t("credit")}</p>
    </>
  );
}
