import type { WordDeAssist, WordDeView } from "../../../protocol.ts";
import { classes } from "../../../ui/classes.ts";
import { Name } from "../../../ui/Name.tsx";
import { ALPHABET, ROGUE_ROW } from "../board/cells.ts";
import { spelt } from "../board/Letters.tsx";
import { Prose } from "../../../review/Prose.tsx";
import { nameAt, playerAt, type Step } from "../../../review/recap.ts";
import { percent } from "./shares.ts";

function Row({ play, assist, row }: { play: WordDeView; assist: WordDeAssist; row: string }) {
  const cells = ALPHABET.map((letter) => {
    const given = (play.hand + play.revealed).includes(letter) && "spare";
    const holds = assist.facts[row][letter]?.holds;
    const chance = !given && holds === undefined && assist.odds && percent(assist.odds[row][letter]);
    return { letter, given, holds, chance };
  });
  const proven = (holds: boolean) => spelt(cells.map((cell) => cell.holds === holds ? cell.letter : "").join(""));
  const told = [
    `Proven yes: ${proven(true) || "none"}`,
    `Proven no: ${proven(false) || "none"}`,
    cells.flatMap(({ letter, chance }) => chance ? `${letter} ${chance}%` : []).join(", "),
  ];
  return (
    <div class="after-alphabet" role="img" aria-label={told.filter(Boolean).join(". ")} translate={false}>
      {cells.map(({ letter, given, holds, chance }) => (
        <span key={letter}>
          <span class={classes("wordde-letter", given, holds !== undefined && (holds ? "proven-yes" : "proven-no"))}>
            {letter}
          </span>
          {assist.odds && <small>{chance}</small>}
        </span>
      ))}
    </div>
  );
}

function Key({ look, children }: { look: string; children: string }) {
  return (
    <span>
      <span class={`wordde-letter ${look}`} translate={false}>A</span> {children}
    </span>
  );
}

/** The clue board as assist filled it in for this seat. The player's own marks are in no record. */
export function Knowledge({ record, seat, play, assist }: Step<WordDeView>) {
  if (!seat || assist?.game !== "wordde") return null;
  return (
    <section class="wordde-paper after-knowledge">
      <h3>
        <Prose record={record}>{`${nameAt(record, seat)}’s ${assist.odds ? "facts and odds" : "facts"}`}</Prose>
      </h3>
      {[ROGUE_ROW, ...play.seats.filter((other) => other !== seat)].map((row) => (
        <div key={row}>
          <p>{row === ROGUE_ROW ? <b class="wordde-label">Rogues</b> : <Name of={playerAt(record, row)} />}</p>
          <Row play={play} assist={assist} row={row} />
        </div>
      ))}
      <p class="hint" aria-hidden="true">
        <Key look="proven-yes">proven yes</Key>
        <Key look="proven-no">proven no</Key>
        <Key look="spare">own or spare</Key>
        {assist.odds && <span>Figures are % chances</span>}
      </p>
    </section>
  );
}
