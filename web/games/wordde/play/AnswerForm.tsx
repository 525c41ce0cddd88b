import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { messageOf } from "../../../net/refusal.ts";
import { Button } from "../../../ui/Button.tsx";
import { classes } from "../../../ui/classes.ts";
import { useDraft } from "../../../ui/draft.ts";
import { isForScreen, useEnter } from "../../../ui/keys.ts";
import { Sheet } from "../../../ui/Sheet.tsx";
import { lettersOf } from "../../../ui/spelling.ts";
import { doubtsAbout, type Edit, type Line, namedIn, toggled } from "./answer.ts";
import { ROGUE_ROW, ROGUES } from "../board/cells.ts";
import { RowName } from "../board/ClueBoard.tsx";
import { Letters, spelt } from "../board/Letters.tsx";
import type { Desk } from "../board/notes.ts";
import { Picker } from "../board/Picker.tsx";
import { Tabs } from "../board/Tabs.tsx";
import { warning } from "./wording.ts";

interface Draft {
  /** The row that letters go to. */
  row: string;
  edits: Record<string, Edit[]>;
}

function NamedLetters({ desk, line }: { desk: Desk; line: Line }) {
  const { row, places } = line;
  return (
    <>
      <RowName desk={desk} row={row} />
      <Letters letters={namedIn(desk.notes, line)} places={places} look={row === ROGUE_ROW ? "rogue" : "yes"} />
    </>
  );
}

interface SecondLookProps {
  desk: Desk;
  lines: Line[];
  onSeal(): void;
  onClose(): void;
}

function SecondLook({ desk, lines, onSeal, onClose }: SecondLookProps) {
  const doubts = doubtsAbout(desk.notes, lines);
  return (
    <Sheet title="Seal this answer?" onClose={onClose}>
      <div class="wordde-second-look stack">
        {doubts.map((doubt, index) => <p key={index}>{warning(desk.view, doubt)}</p>)}
        <ul class="plain-list">
          {lines.map((line) => (
            <li key={line.row}>
              <NamedLetters desk={desk} line={line} />
            </li>
          ))}
        </ul>
        {/* A held Enter must not go straight through. */}
        <div class="cluster" onKeyDown={(event) => event.repeat && event.preventDefault()}>
          <Button autofocus={doubts.length > 0} onClick={onClose}>Change it</Button>
          <Button autofocus={!doubts.length} kind="primary" icon="lock" onClick={onSeal}>
            {doubts.length ? "Seal anyway" : "Seal it"}
          </Button>
        </div>
      </div>
    </Sheet>
  );
}

/** Give it the round as its `key`: each round has a draft of its own. */
export function AnswerForm({ desk, handsOff }: { desk: Desk; handsOff: boolean }) {
  const { room, play, notes } = desk;
  const stakes = play.stakes!;
  const draft = useDraft<Draft>(`wordde.answer.${play.round}`, { row: ROGUE_ROW, edits: {} });
  const problem = useSignal("");
  const asking = useSignal(false);
  const form = useRef<HTMLDivElement>(null);
  const opponents = stakes.agent ? notes.opponents : [];
  const earlier = play.answers.at(-1);
  const sealing = () => room.pendingOf("answer").length > 0;

  const lineFor = (row: string): Line => ({
    row,
    places: row === ROGUE_ROW ? ROGUES : play.hand_size,
    edits: draft.value.edits[row] ?? [],
  });
  const named = (row: string) => namedIn(notes, lineFor(row));
  const lines = () => [ROGUE_ROW, ...opponents].map(lineFor);

  function choose(row: string) {
    problem.value = "";
    if (!sealing()) draft.value = { ...draft.value, row };
  }

  function toggle(letter: string) {
    if (sealing()) return;
    const { row, edits } = draft.value;
    const changed = toggled(notes, lineFor(row), letter);
    problem.value = changed ? "" : `That makes more than ${lineFor(row).places}: take one off first`;
    if (changed) draft.value = { row, edits: { ...edits, [row]: changed } };
  }

  async function seal() {
    asking.value = false;
    if (sealing()) return;
    const agents = Object.fromEntries(opponents.map((seat) => [seat, named(seat)]));
    try {
      await room.send({ type: "answer", rogues: named(ROGUE_ROW), agents, round: play.round });
    } catch (error) {
      problem.value = messageOf(error);
    }
  }

  function submit({ askFirst }: { askFirst: boolean }) {
    if (sealing()) return;
    if (named(ROGUE_ROW).length < ROGUES) {
      choose(ROGUE_ROW);
      problem.value = "Name exactly three letters as rogue";
    } else if (askFirst || doubtsAbout(notes, lines()).length) asking.value = true;
    else return seal();
  }

  function onKey(event: KeyboardEvent) {
    if (handsOff || event.repeat || !isForScreen(event)) return;
    const letters = event.key === "Backspace" ? named(draft.value.row).slice(-1) : lettersOf(event);
    if (!letters) return;
    event.preventDefault();
    [...letters].forEach(toggle);
    // Or the next Enter would press whichever letter had the focus.
    if ((event.target as Element).matches("button")) form.current!.focus({ preventScroll: true });
  }

  useLayoutEffect(() => {
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  });
  // It may be the Enter of a word typed from habit, and an answer is final.
  useEnter(!handsOff && (() => submit({ askFirst: true })));

  useEffect(() => {
    if (!handsOff && document.activeElement === document.body) form.current!.focus({ preventScroll: true });
  }, [handsOff]);

  return (
    <div
      ref={form}
      class={classes("wordde-answer wordde-paper", handsOff && "hands-off", sealing() && "sealing")}
      style={{ "--places": play.hand_size }}
      role="group"
      aria-label="Your answer"
      tabIndex={-1}
    >
      <p class="wordde-stakes">
        <b>{stakes.rogue} points</b> for each rogue
        {stakes.agent && (
          <>
            , <b>{stakes.agent}</b> for each agent
          </>
        )}. Guesses are free.
      </p>
      {stakes.agent
        ? (
          <Tabs
            as="lines"
            label="Whose letters to name"
            tabs={lines().map((line) => ({ value: line.row, label: <NamedLetters desk={desk} line={line} /> }))}
            value={draft.value.row}
            onChange={choose}
          />
        )
        : (
          <p class="wordde-suspects">
            <NamedLetters desk={desk} line={lineFor(ROGUE_ROW)} />
          </p>
        )}
      <Picker desk={desk} row={draft.value.row} picked={named(draft.value.row)} onToggle={toggle} />
      <div class="wordde-seal">
        <div class="word-refusal hint">
          <p class="problem" role="alert">{problem.value}</p>
          {!problem.value && (
            <>
              {earlier && (
                <>
                  Last time: <span translate={false}>{spelt(earlier.rogues)}</span>.{" "}
                </>
              )}
              Once sealed, it is final.
            </>
          )}
        </div>
        <Button kind="primary" icon="lock" pending={sealing()} onClick={() => submit({ askFirst: false })}>
          {sealing() ? "Sealing…" : "Seal my answer"}
        </Button>
      </div>
      {asking.value && <SecondLook desk={desk} lines={lines()} onSeal={seal} onClose={() => asking.value = false} />}
    </div>
  );
}
