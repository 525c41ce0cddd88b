import type { ComponentChildren } from "preact";
import { Word } from "../play/Board.tsx";
import { rich, t } from "./messages.ts";

function Example({ rows, children }: { rows: [word: string, tiles: string][]; children: ComponentChildren }) {
  return (
    <figure class="party-example">
      <div class="party-slate">{rows.map(([word, tiles]) => <Word key={word} word={word} tiles={tiles} />)}</div>
      <figcaption>{children}</figcaption>
    </figure>
  );
}

export function Rules() {
  return (
    <>
      {rich("opening")}
      <h2>{t("tiles.title")}</h2>
      <Example rows={[["CRATE", "--YY-"], ["ALOFT", "YGGYG"], ["FLOAT", "GGGGG"]]}>{rich("tiles.colours")}</Example>
      <Example rows={[["BALSA", "-YY--"]]}>{rich("tiles.doubled")}</Example>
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
