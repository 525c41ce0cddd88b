import { classes } from "../../../ui/classes.ts";
import { exampleRows } from "./example.ts";
import { t } from "./messages.ts";

const COLOURS: Record<string, string> = { G: "green", Y: "yellow" };

/** A whiteboard. It has its own markup, since importing `Word` would put the game's messages on every page. */
export function Art() {
  return (
    <div class="party-art" aria-hidden="true" translate={false}>
      <div class="party-slate">
        {exampleRows(t("sample.art")).map(([word, tiles]) => (
          <span key={word} class="party-word">
            {[...tiles].map((tile) => COLOURS[tile]).map((colour, place) => (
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
