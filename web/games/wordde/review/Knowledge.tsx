import type { WordDeView } from "../../../protocol.ts";
import type { Step } from "../../../review/recap.ts";
import { classes } from "../../../ui/classes.ts";
import { Prose } from "../../../ui/Prose.tsx";
import { type Cell, ROGUE_ROW } from "../../../dossier/board/cells.ts";
import { alphabetColumns, cellLook, RowName } from "../../../dossier/board/ClueBoard.tsx";
import { spelt } from "../../../dossier/board/Letters.tsx";
import { cellOf, type Known } from "../../../dossier/board/notes.ts";
import { about, agenciesIn, agencyIn } from "./agencies.ts";
import { rich, t } from "./messages.ts";
import { percent } from "./shares.ts";

function Row({ known, row }: { known: Known; row: string }) {
  const cells = [...known.language.agents].map((letter) => cellOf(known, row, letter));
  const chanceOf = ({ fact, chance }: Cell) => fact || chance === undefined ? 0 : percent(chance);
  const proven = (holds: boolean) =>
    spelt(cells.map(({ fact, letter }) => fact?.holds === holds ? letter : "").join("")) || t("scene.none");
  const chances = cells.filter(chanceOf).map((cell) =>
    t("knowledge.chance", { letter: cell.letter, percent: chanceOf(cell) })
  );
  const told = [t("knowledge.proven", { yes: proven(true), no: proven(false) }), chances.join(", ")];
  return (
    <div class="after-alphabet" role="img" aria-label={told.filter(Boolean).join(". ")} translate={false}>
      {cells.map((cell) => (
        <span key={cell.letter}>
          <span class={classes("dossier-letter", cell.given ? "spare" : cellLook(cell))}>{cell.letter}</span>
          {known.odds && <small>{chanceOf(cell) || ""}</small>}
        </span>
      ))}
    </div>
  );
}

/** The clue board as assist filled it in for this seat. The player's own marks are in no record. */
export function Knowledge({ record, seat, play, assist, language }: Step<WordDeView>) {
  if (!seat || assist?.game !== "wordde") return null;
  const { facts, odds } = assist;
  const known: Known = {
    language,
    agencies: agenciesIn(record),
    own: agencyIn(record, seat).seat,
    hand: play.hand!,
    spares: play.revealed,
    clues: play.clues,
    marks: {},
    assist: play.options.assist,
    facts,
    odds,
  };
  const sample = (look: string) => <span class={`dossier-letter ${look}`} translate={false}>{language.agents[0]}</span>;
  return (
    <section class="dossier-paper after-knowledge" style={alphabetColumns(language.agents)}>
      <h3>
        <Prose>{rich("knowledge.title", { ...about(record, seat), odds: Boolean(odds) })}</Prose>
      </h3>
      {[ROGUE_ROW, ...play.seats.filter((other) => other !== known.own)].map((row) => (
        <div key={row}>
          <p>
            <RowName notes={known} row={row} />
          </p>
          <Row known={known} row={row} />
        </div>
      ))}
      <p class="hint" aria-hidden="true">
        <span>{rich("knowledge.key.yes", { sample: sample("proven-yes") })}</span>
        <span>{rich("knowledge.key.no", { sample: sample("proven-no") })}</span>
        <span>{rich("knowledge.key.given", { sample: sample("spare") })}</span>
        {odds && <span>{t("knowledge.key.odds")}</span>}
      </p>
    </section>
  );
}
