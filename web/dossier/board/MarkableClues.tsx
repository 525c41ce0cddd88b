import type { ComponentChildren } from "preact";
import { classes } from "../../ui/classes.ts";
import { agencyAt } from "./agency.ts";
import { MarkableWord } from "./ClueBoard.tsx";
import { t } from "./messages.ts";
import type { BoardClue, Notes } from "./notes.ts";
import { ClueList, PlayerBoard } from "./PlayerBoard.tsx";
import { useRoving } from "./roving.ts";
import { Scroller } from "./Scroller.tsx";

interface MarkableCluesProps {
  notes: Notes;
  /** The one agency whose clues to show. Without it, each has a folder. */
  only?: string;
  /** The agencies that are shown thinking. */
  waiting?: string[];
  /** Goes above the folders. */
  children?: ComponentChildren;
}

/** The clues, with letters that can be marked as on the clue board. */
export function MarkableClues({ notes, only, waiting, children }: MarkableCluesProps) {
  const { agencies, clues, own, lit } = notes;
  const shared = { agencies, clues, lit, word: (clue: BoardClue) => <MarkableWord notes={notes} clue={clue} /> };
  return (
    <div
      class={classes("dossier-files", only && ["single", "dossier-paper", agencyAt(agencies, only).hue].join(" "))}
      data-stamp={t("folder.stamp")}
      {...useRoving()}
    >
      {only ? <ClueList key={only} about={only} {...shared} /> : (
        <Scroller>
          {children}
          <PlayerBoard own={own} waiting={waiting} {...shared} />
        </Scroller>
      )}
    </div>
  );
}
