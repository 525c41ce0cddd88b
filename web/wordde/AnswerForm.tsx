import { type Signal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { messageOf } from "../net/refusal.ts";
import { Button } from "../ui/Button.tsx";
import { classes } from "../ui/classes.ts";
import { Name, personAt } from "../ui/Name.tsx";
import { cellLook } from "./ClueBoard.tsx";
import { ALPHABET, Letters, ROGUES, spelt } from "./Letters.tsx";
import { type Desk, ROGUE_ROW } from "./notes.ts";
import { useRoving } from "./roving.ts";
import { Tabs } from "./Tabs.tsx";
import { cellState, rowName } from "./wording.ts";

/** The letters that the player has chosen by hand, by row. The other rows follow the marks. */
export type Draft = Signal<Record<string, string>>;

function places({ play }: Desk, row: string): number {
  return row === ROGUE_ROW ? ROGUES : play.hand_size;
}

/** What is proven, then what is marked yes, then what is marked maybe, for as long as there is room. */
function fromMarks(desk: Desk, row: string): string {
  const cells = ALPHABET.map((letter) => desk.notes.cell(row, letter));
  const marked = (pencil: string) => cells.filter(({ mark, fact }) => !fact && mark === pencil);
  const best = [...cells.filter(({ fact }) => fact?.holds), ...marked("yes"), ...marked("maybe")];
  return best.slice(0, places(desk, row)).map(({ letter }) => letter).join("");
}

export function AnswerForm({ desk, draft, handsOff }: { desk: Desk; draft: Draft; handsOff: boolean }) {
  const { room, view, play, notes } = desk;
  const stakes = play.stakes!;
  const opponents = stakes.agent ? notes.opponents : [];
  const row = useSignal(ROGUE_ROW);
  const problem = useSignal("");
  const picker = useRoving();
  const named = (which: string) => draft.value[which] ?? fromMarks(desk, which);
  const earlier = play.answers.at(-1);

  useEffect(() => {
    if (!handsOff && document.activeElement === document.body) picker.ref.current!.querySelector("button")!.focus();
  }, [handsOff]);

  function toggle(letter: string) {
    const letters = named(row.value);
    const full = !letters.includes(letter) && letters.length === places(desk, row.value);
    problem.value = full ? `That makes more than ${letters.length}: take one off first` : "";
    if (full) return;
    const changed = letters.includes(letter) ? letters.replace(letter, "") : letters + letter;
    draft.value = { ...draft.value, [row.value]: changed };
  }

  function onKeyDown({ key, ctrlKey, metaKey, altKey }: KeyboardEvent) {
    const letter = key === "Backspace" ? named(row.value).at(-1) : key.toUpperCase();
    if (letter && ALPHABET.includes(letter) && !(ctrlKey || metaKey || altKey)) toggle(letter);
  }

  async function seal() {
    const agents = Object.fromEntries(opponents.map((seat) => [seat, named(seat)]));
    try {
      await room.send({ type: "answer", rogues: named(ROGUE_ROW), agents, round: play.round });
    } catch (error) {
      problem.value = messageOf(error);
    }
  }

  function line(which: string) {
    const rogues = which === ROGUE_ROW;
    return (
      <>
        {rogues ? <b class="wordde-label">Rogues</b> : <Name of={personAt(view, which)} />}
        <Letters letters={named(which)} places={places(desk, which)} look={rogues ? "rogue" : "yes"} />
      </>
    );
  }

  return (
    <div
      class={classes("wordde-answer wordde-paper", handsOff && "hands-off")}
      role="group"
      aria-label="Your answer"
      onKeyDown={onKeyDown}
    >
      <p class="wordde-stakes">
        <b>{stakes.rogue} points</b> for each rogue
        {stakes.agent && (
          <>
            , <b>{stakes.agent}</b> for each agent
          </>
        )}. A wrong letter costs nothing.
      </p>
      {stakes.agent
        ? (
          <Tabs
            as="lines"
            label="Whose letters to name"
            tabs={[ROGUE_ROW, ...opponents].map((value) => ({ value, label: line(value) }))}
            value={row.value}
            onChange={(value) => row.value = value}
          />
        )
        : <p class="wordde-suspects">{line(ROGUE_ROW)}</p>}
      <div class="wordde-picker" role="group" aria-label={`Letters for ${rowName(view, row.value)}`} {...picker}>
        {ALPHABET.map((letter) => {
          const cell = notes.cell(row.value, letter);
          const picked = named(row.value).includes(letter);
          // On a phone the clue board is out of sight, so say here what its other rows have claimed.
          const holder = !cellLook(cell) && notes.opponents.find((seat) => notes.cell(seat, letter).mark === "yes");
          return (
            <button
              key={letter}
              type="button"
              class="wordde-cell"
              tabIndex={-1}
              data-letter={letter}
              aria-label={`${letter}: ${holder ? `marked as ${rowName(view, holder)}’s` : cellState(cell)}`}
              aria-pressed={picked}
              onClick={() => toggle(letter)}
            >
              <span class={classes("wordde-letter", !picked && (holder ? "no" : cellLook(cell)))}>{letter}</span>
            </button>
          );
        })}
      </div>
      <div class="word-refusal hint">
        <p class="problem" role="alert">{problem.value}</p>
        {!problem.value && `${earlier ? `Last time: ${spelt(earlier.rogues)}. ` : ""}Once sealed, it is final.`}
      </div>
      <Button kind="primary" icon="lock" onClick={seal}>Seal my answer</Button>
    </div>
  );
}
