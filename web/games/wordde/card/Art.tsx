import { t } from "./messages.ts";

const CLUES = [
  { word: "SHORT", count: 0, looks: ["no", "no", "no", "no", "no"] },
  { word: "NORTH", count: 1, looks: ["yes", "no", "no", "no", "no"] },
  { word: "AGENT", count: 2, looks: ["maybe", "maybe", "maybe", "yes", "no"] },
];

function Chips({ word, looks }: { word: string; looks: string[] }) {
  return (
    <span class="dossier-letters" translate={false}>
      {looks.map((look, place) => <span key={place} class={`dossier-letter ${look}`}>{word[place]}</span>)}
    </span>
  );
}

/** An open dossier. It has its own markup, since importing `Letters` would put the game's messages on every page. */
export function Art() {
  return (
    <div class="wordde-art" aria-hidden="true">
      <div class="dossier-paper">
        {CLUES.map(({ word, count, looks }) => (
          <span key={word} class="dossier-clue">
            <Chips word={word} looks={looks} />
            <span class="dossier-count">{count}</span>
          </span>
        ))}
      </div>
      <div>
        <Chips word="???" looks={["rogue", "rogue", "rogue"]} />
        <span class="dossier-stamp">{t("wanted")}</span>
      </div>
    </div>
  );
}
