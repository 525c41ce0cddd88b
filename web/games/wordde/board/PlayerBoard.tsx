import type { ComponentChildren } from "preact";
import type { Clue } from "../../../protocol.ts";
import { classes } from "../../../ui/classes.ts";
import { hueOf, type Person } from "../../../ui/Name.tsx";
import { Dots } from "../../../ui/Prompt.tsx";
import { Count, Letters } from "./Letters.tsx";
import { Scroller } from "./Scroller.tsx";
import { ShortName } from "./ShortName.tsx";

/** By the number of folders, the most clues that one shows in a single column. Narrower folders put it off longer. */
const ONE_COLUMN: Record<number, number> = { 3: 8, 4: 11, 5: 14 };

interface CluesProps {
  seats: string[];
  /** Every clue of the game so far, in order. The last stands out. */
  clues: Clue[];
  person: (seat: string) => Person;
  /** Draws a clue's word, where plain letters will not do. */
  word?: (clue: Clue) => ComponentChildren;
  /** Names who asked, where the seat does not tell. */
  asker?: (clue: Clue) => ComponentChildren;
}

/** What is known of one agency: the words put to it, their counts, and who asked. */
export function ClueList({ seat, seats, clues, person, word, asker }: CluesProps & { seat: string }) {
  const about = clues.filter((clue) => clue.target === seat);
  if (!about.length) return <p class="hint">No clues yet</p>;
  return (
    <Scroller newest={about.length}>
      <ol class="wordde-clues plain-list">
        {about.map((clue, index) => (
          <li key={index} class={classes("wordde-clue", clue === clues.at(-1) && "latest")}>
            {word?.(clue) ?? <Letters letters={clue.word} label={clue.word} />}
            <Count of={clue.count} />
            <small>
              {clue.by === seat
                ? (
                  <span class="wordde-name">
                    <span>opening</span>
                  </span>
                )
                : (
                  <>
                    <span class="sr-only">asked by</span>{" "}
                    {asker?.(clue) ?? <ShortName of={person(clue.by)} among={seats.map(person)} />}
                  </>
                )}
            </small>
          </li>
        ))}
      </ol>
    </Scroller>
  );
}

interface PlayerBoardProps extends CluesProps {
  you?: string | null;
  /** The seats that are shown thinking. */
  waiting?: string[];
  /** Goes at the top of a seat's folder: its hand, say. */
  heading?: (seat: string) => ComponentChildren;
}

/** A folder for each agency, with its clues. */
export function PlayerBoard({ you, waiting = [], heading, ...files }: PlayerBoardProps) {
  const { seats, clues, person } = files;
  return (
    <div class="wordde-folders" style={{ "--folders": seats.length }} role="group" aria-label="Player board">
      {seats.map((seat) => {
        const count = clues.filter(({ target }) => target === seat).length;
        const thick = count > ONE_COLUMN[seats.length];
        return (
          <div
            key={seat}
            class={classes("wordde-folder", hueOf(seat), waiting.includes(seat) && "awaited", thick && "thick")}
            style={{ "--lines": Math.max(1, thick ? Math.ceil(count / 2) : count) }}
            role="group"
            aria-label={`Clues about ${person(seat).name}`}
          >
            <p class="wordde-folder-tab">
              <ShortName of={person(seat)} among={seats.map(person)} avatar />
              {seat === you && <small>you</small>}
              {waiting.includes(seat) && <Dots />}
            </p>
            <div class="wordde-paper">
              {heading?.(seat)}
              <ClueList seat={seat} {...files} />
            </div>
          </div>
        );
      })}
    </div>
  );
}
