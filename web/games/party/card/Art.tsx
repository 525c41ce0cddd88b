import { classes } from "../../../ui/classes.ts";

const ROWS = [
  { word: "HAPPY", tiles: ["", "green", "yellow", "", "green"] },
  { word: "PARTY", tiles: ["green", "green", "green", "green", "green"] },
];

/** A whiteboard. It has its own markup, since importing `Word` would put the game's messages on every page. */
export function Art() {
  return (
    <div class="party-art" aria-hidden="true" translate={false}>
      <div class="party-slate">
        {ROWS.map(({ word, tiles }) => (
          <span key={word} class="party-word">
            {tiles.map((colour, place) => (
              <span key={place} class={classes("party-cell", colour || "bare")}>
                {colour && <i class={`party-tile ${colour}`} />}
                <b>{word[place]}</b>
              </span>
            ))}
          </span>
        ))}
      </div>
      <i class="party-tile yellow" />
      <i class="party-tile green" />
      <i class="party-marker" />
    </div>
  );
}
