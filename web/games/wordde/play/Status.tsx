/** Where the game stands: shared by players, watchers and the TV. */

import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { announce } from "../../../ui/announce.tsx";
import { classes } from "../../../ui/classes.ts";
import { Names, personAt } from "../../../ui/Name.tsx";
import { Dots } from "../../../ui/Prompt.tsx";
import { Count, Letters, spelt } from "../board/Letters.tsx";
import type { Screen } from "../board/notes.ts";
import { ShortName } from "../board/ShortName.tsx";
import { Sentence } from "./Sentence.tsx";
import { ANSWER_ROUNDS, newSpare, peopleOf, ROUNDS, spareCount, whatLiesAhead, whoAsked, whoHolds } from "./wording.ts";

export function Exhibit({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <div class="wordde-exhibit">
      <span class="wordde-label">{label}</span>
      {children}
    </div>
  );
}

export function Status({ play, children }: Screen & { children?: ComponentChildren }) {
  return (
    <div class="wordde-status">
      {play.hand && (
        <Exhibit label="Your agents">
          <Letters letters={play.hand} look="own" label={`Your agents: ${spelt(play.hand)}`} />
        </Exhibit>
      )}
      <Exhibit label="Spares">
        <Letters
          letters={play.reveals}
          look="spare"
          places={spareCount(play)}
          label={`${play.reveals.length} of ${spareCount(play)} spares revealed: ${spelt(play.reveals)}`}
        />
      </Exhibit>
      <Exhibit label={play.round ? `Round ${play.round} of ${ROUNDS.length}` : "Opening"}>
        <span class="wordde-rounds" aria-hidden="true">
          {ROUNDS.map((round) => (
            <i
              key={round}
              class={classes(
                round < play.round && "past",
                round === play.round && "now",
                ANSWER_ROUNDS.includes(round) && "answer",
              )}
            />
          ))}
        </span>
      </Exhibit>
      {children}
      <p key={play.reveals} class="wordde-ahead">
        <Sentence text={whatLiesAhead(play)} />
      </p>
    </div>
  );
}

/** Whom the game is waiting for, as the text of a prompt. */
export function Waiting({ view, play }: Screen) {
  const people = play.waiting.map((seat) => personAt(view, seat));
  const following = play.seats[(play.seats.indexOf(play.waiting[0]) + 1) % play.seats.length];
  if (play.phase === "asking") {
    return (
      <>
        {following === view.you && following !== play.first && (
          <>
            <b>You’re next.</b>
            {" "}
          </>
        )}
        <Names of={people} /> is thinking<Dots />
      </>
    );
  }
  const sealed = play.phase === "answering" && play.answers.at(-1)?.rogues;
  return (
    <>
      {sealed && <Sentence text={`You sealed ${spelt(sealed)}. `} />}
      Waiting for {people.length === play.seats.length ? "everyone" : <Names of={people} />} to{" "}
      {play.phase === "opening" ? "open" : "answer"}
      <Dots />
    </>
  );
}

/** The newest clue, typed out and stamped with its count. */
export function Latest(screen: Screen) {
  const { view, play } = screen;
  const clue = play.clues.at(-1);
  if (!clue) return null;
  const yours = clue.target === view.you;
  // Where room is short it is the names that are cut, and never what is said of them.
  const who = (seat: string, you: string) =>
    seat === view.you ? you : <ShortName of={personAt(view, seat)} among={peopleOf(screen)} />;
  return (
    <div key={play.clues.length} class="wordde-latest wordde-paper" role="group" aria-label="Latest clue">
      <p>
        <span>
          {who(clue.by, "You")}
          {clue.by === clue.target ? " opened" : <>{" asked "}{who(clue.target, "you")}</>}
        </span>
        <b>{who(clue.target, "You")}{` ${yours ? "hold" : "holds"} ${clue.count || "none"} of`}</b>
      </p>
      <Letters letters={clue.word} label={clue.word} />
      <Count of={clue.count} />
    </div>
  );
}

/** A card that lies face down for a beat, and then turns over. */
export function Unmasking({ letter, look }: { letter: string; look: "spare" | "rogue" }) {
  return (
    <span class="wordde-unmasking" translate={false}>
      <span class={classes("wordde-letter", look)}>{letter}</span>
    </span>
  );
}

/** Announces each clue and spare that arrives while the page is open, and plays the spare's reveal over the page. */
export function News({ view, play }: Screen) {
  const firstRound = useRef(play.round);
  const heard = useRef(play);
  const spare = newSpare(play);

  useEffect(() => {
    for (const clue of play.clues.slice(heard.current.clues.length)) {
      announce(`${whoAsked(view, clue)}: ${clue.word}. ${whoHolds(view, clue)}.`);
    }
    if (play.round > heard.current.round) announce(`Round ${play.round}.`);
    for (const letter of play.reveals.slice(heard.current.reveals.length)) announce(`${letter} is a spare.`);
    heard.current = play;
  }, [play.clues.length, play.round]);

  if (!spare || play.round === firstRound.current) return null;
  return (
    <div key={spare} class="wordde-reveal wordde-paper" aria-hidden="true">
      <span class="wordde-label">Round {play.round}</span>
      <b>A spare agent comes in…</b>
      <Unmasking letter={spare} look="spare" />
      <span class="wordde-stamp">Not rogue</span>
    </div>
  );
}
