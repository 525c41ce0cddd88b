import { Count, Letters } from "../board/Letters.tsx";

/** An open dossier. */
export function Art() {
  return (
    <div class="wordde-art" aria-hidden="true">
      <div class="wordde-paper">
        <span class="wordde-clue">
          <Letters letters="SHORT" look="no" />
          <Count of={0} />
        </span>
        <span class="wordde-clue">
          <Letters letters="NORTH" look={(letter) => letter === "N" ? "yes" : "no"} />
          <Count of={1} />
        </span>
        <span class="wordde-clue">
          <Letters letters="AGENT" look={(letter) => letter === "N" ? "yes" : letter === "T" ? "no" : "maybe"} />
          <Count of={2} />
        </span>
      </div>
      <div>
        <Letters letters="???" look="rogue" />
        <span class="wordde-stamp">Wanted</span>
      </div>
    </div>
  );
}
