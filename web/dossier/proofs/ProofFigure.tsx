import { alphabetical } from "../board/cells.ts";
import { classes } from "../../ui/classes.ts";
import { glowLook, RowName } from "../board/ClueBoard.tsx";
import { Count } from "../board/Letters.tsx";
import type { Glow } from "../board/lit.ts";
import { Pager, usePaging } from "./Pager.tsx";
import { proofPages, type ProofStep, type Setting } from "./pages.ts";

function LitLetters({ letters, glows }: { letters: string[]; glows: Record<string, Glow> }) {
  return (
    <span class="dossier-letters" translate={false}>
      {letters.map((letter, index) => (
        <span key={index} class={classes("dossier-letter", glowLook(glows[letter]))}>{letter}</span>
      ))}
    </span>
  );
}

/** A proof away from the clue board, with its own picture of the clues and letters of each step. */
export function ProofFigure({ setting, steps, letter }: { setting: Setting; steps: ProofStep[]; letter: string }) {
  const paging = usePaging(proofPages(setting, steps, letter));
  const { clues, cells } = paging.page.lit;
  return (
    <div class="dossier-slip dossier-figure">
      <div class="dossier-cited" aria-hidden="true">
        {Object.entries(cells).map(([row, glows]) => {
          const cited = clues.map((clue) => setting.clues[clue]).filter(({ target }) => target === row);
          const outside = Object.keys(glows).filter((each) => !cited.some(({ word }) => word.includes(each)));
          return (
            <p key={row}>
              <RowName notes={setting} row={row} />
              {cited.map(({ word, count }) => (
                <span key={word} class="dossier-clue">
                  <LitLetters letters={[...word]} glows={glows} />
                  <Count of={count} />
                </span>
              ))}
              <LitLetters letters={[...alphabetical(outside)]} glows={glows} />
            </p>
          );
        })}
      </div>
      <Pager setting={setting} {...paging} />
    </div>
  );
}
