import type { ComponentChildren } from "preact";
import type { Clue } from "../protocol.ts";
import { classes } from "../ui/classes.ts";
import { hueOf, Name, type Person } from "../ui/Name.tsx";
import { Dots } from "../ui/Prompt.tsx";
import { Count, Letters } from "./Letters.tsx";

interface CluesProps {
  /** Every clue of the game so far, in order. The last stands out. */
  clues: Clue[];
  person: (seat: string) => Person;
  /** Draws a clue's word, where plain letters will not do. */
  word?: (clue: Clue) => ComponentChildren;
}

/** What is known of one agency: the words put to it, their counts, and who asked. */
export function ClueList({ seat, clues, person, word }: CluesProps & { seat: string }) {
  const about = clues.filter((clue) => clue.target === seat);
  if (!about.length) return <p class="hint">No clues yet</p>;
  return (
    <ol class="wordde-clues plain-list">
      {about.map((clue, index) => (
        <li key={index} class={classes("wordde-clue", clue === clues.at(-1) && "latest")}>
          {word?.(clue) ?? <Letters letters={clue.word} label={clue.word} />}
          <Count of={clue.count} />
          <small>
            {clue.by === seat ? "opening" : (
              <>
                <span class="sr-only">asked by</span> <Name of={person(clue.by)} plain />
              </>
            )}
          </small>
        </li>
      ))}
    </ol>
  );
}

interface PlayerBoardProps extends CluesProps {
  seats: string[];
  you?: string | null;
  /** The seats that are shown thinking. */
  waiting?: string[];
  /** Goes at the top of a seat's folder: its hand, say. */
  heading?: (seat: string) => ComponentChildren;
}

/** A folder for each agency, with its clues. */
export function PlayerBoard({ seats, you, waiting = [], heading, ...clues }: PlayerBoardProps) {
  return (
    <div class="wordde-folders" role="group" aria-label="Player board">
      {seats.map((seat) => (
        <div
          key={seat}
          class={classes("wordde-folder", hueOf(seat), waiting.includes(seat) && "awaited")}
          role="group"
          aria-label={`Clues about ${clues.person(seat).name}`}
        >
          <p class="wordde-folder-tab">
            <Name of={clues.person(seat)} />
            {seat === you && <small>you</small>}
            {waiting.includes(seat) && <Dots />}
          </p>
          <div class="wordde-paper">
            {heading?.(seat)}
            <ClueList seat={seat} {...clues} />
          </div>
        </div>
      ))}
    </div>
  );
}
