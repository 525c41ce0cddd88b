import type { ComponentChildren } from "preact";
import { classes } from "../../ui/classes.ts";
import { Dots } from "../../ui/Prompt.tsx";
import { ShortName, SideName } from "../../ui/ShortName.tsx";
import { type Agency, agencyAt, madeBy } from "./agency.ts";
import { Count, Letters } from "./Letters.tsx";
import type { Lit } from "./lit.ts";
import { rich, t, unseen } from "./messages.ts";
import type { BoardClue } from "./notes.ts";
import { Scroller } from "./Scroller.tsx";

/** By the number of folders, the most clues that one shows in a single column. Beyond that it has two. */
const ONE_COLUMN: Record<number, number> = { 3: 8, 4: 11, 5: 14 };

interface CluesProps {
  agencies: Agency[];
  /** Every clue of the game so far, in order. The last stands out. */
  clues: BoardClue[];
  lit?: Lit;
  /** Draws a clue's word, where plain letters will not do. */
  word?: (clue: BoardClue) => ComponentChildren;
  /** Names who asked, where the seat does not tell. */
  asker?: (clue: BoardClue) => ComponentChildren;
}

type Asked = BoardClue & { by: string };

/** A team's member, after a dot in the team's colour. */
function Member({ clue, agencies }: { clue: Asked; agencies: Agency[] }) {
  const team = agencyAt(agencies, clue.by);
  const who = madeBy(agencies, clue);
  const label = t("clue.for_team", { who, team });
  return (
    <span class={`dossier-member ${team.hue}`} role="img" aria-label={label} title={label}>
      <ShortName of={who} among={team.members} />
    </span>
  );
}

function Asker({ clue, agencies, asker }: Pick<CluesProps, "agencies" | "asker"> & { clue: Asked }) {
  const agency = agencyAt(agencies, clue.by);
  const name = agency.team ? <Member clue={clue} agencies={agencies} /> : <ShortName of={agency} among={agencies} />;
  const who = <>{asker?.(clue) ?? name}</>;
  if (clue.by !== clue.target) return rich("clue.asked_by", { unseen, who });
  return agency.team
    ? rich("clue.opened_by", { unseen, who })
    : <span class="dossier-opening">{t("clue.opening")}</span>;
}

/** What is known of one agency: the words put to it, their counts, and who asked. */
export function ClueList({ about, agencies, clues, lit, word, asker }: CluesProps & { about: string }) {
  const hasAsker = (clue: BoardClue): clue is Asked => agencies.some(({ seat }) => seat === clue.by);
  const look = (clue: BoardClue) =>
    classes(
      "dossier-clue",
      clue.by && clue === clues.at(-1) && "latest",
      lit?.clues.includes(clues.indexOf(clue)) && "lit",
    );
  const listed = clues.filter((clue) => clue.target === about);
  if (!listed.length) return <p class="hint">{t("folder.empty")}</p>;
  return (
    <Scroller newest={listed.at(-1)!.by && listed.length} lit={lit}>
      <ol class="dossier-clues plain-list">
        {listed.map((clue, index) => (
          <li key={index} class={look(clue)}>
            {word?.(clue) ?? <Letters letters={clue.word} label={clue.word} />}
            <Count of={clue.count} />
            {hasAsker(clue) && (
              <small>
                <Asker clue={clue} agencies={agencies} asker={asker} />
              </small>
            )}
          </li>
        ))}
      </ol>
    </Scroller>
  );
}

interface PlayerBoardProps extends CluesProps {
  /** The viewer's agency. */
  own?: string | null;
  /** The agencies that are shown thinking. */
  waiting?: string[];
  /** Goes at the top of an agency's folder: its hand, say. */
  heading?: (agency: Agency) => ComponentChildren;
}

/** A folder for each agency, with its clues. */
export function PlayerBoard({ own, waiting = [], heading, ...list }: PlayerBoardProps) {
  const { agencies, clues } = list;
  return (
    <div class="dossier-folders" style={{ "--folders": agencies.length }} role="group" aria-label={t("folders.label")}>
      {agencies.map((agency) => {
        const { seat, hue } = agency;
        const count = clues.filter(({ target }) =>
          target === seat
        ).length;
        const twoColumns = count > ONE_COLUMN[agencies.length];
        return (
          <div
            key={seat}
            class={classes("dossier-folder", hue, waiting.includes(seat) && "awaited", twoColumns && "thick")}
            style={{ "--lines": Math.max(1, twoColumns ? Math.ceil(count / 2) : count) }}
            role="group"
            aria-label={t("folder.label", { who: agency })}
          >
            <p class="dossier-folder-tab">
              <SideName of={agency} among={agencies} />
              {seat === own && <small>{t("folder.yours")}</small>}
              {waiting.includes(seat) && <Dots />}
            </p>
            <div class="dossier-paper" data-stamp={t("folder.stamp")}>
              {heading?.(agency)}
              <ClueList about={seat} {...list} />
            </div>
          </div>
        );
      })}
    </div>
  );
}
