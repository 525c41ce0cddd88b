import { t } from "./messages.ts";

/** Three clues, with counts of 0, 1 and 2. The first clears its letters, which leaves the second just one. */
function clues() {
  const words = t("sample.art").split(" ");
  const look = (letter: string) => ["no", "yes", "maybe"][words.findIndex((word) => word.includes(letter))];
  return words.map((word, count) => ({ word, count, looks: [...word].map(look) }));
}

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
        {clues().map(({ word, count, looks }) => (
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
