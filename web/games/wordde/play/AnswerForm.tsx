import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { messageOf } from "../../../net/refusal.ts";
import { Button, orToast } from "../../../ui/Button.tsx";
import { classes } from "../../../ui/classes.ts";
import { useDraft } from "../../../ui/draft.ts";
import { isForScreen, useEnter } from "../../../ui/keys.ts";
import { Sheet } from "../../../ui/Sheet.tsx";
import { lettersOf } from "../../../ui/spelling.ts";
import { agencyAt } from "../../../dossier/board/agency.ts";
import { ROGUE_ROW, ROGUES } from "../../../dossier/board/cells.ts";
import { RowName } from "../../../dossier/board/ClueBoard.tsx";
import { Letters, spelt } from "../../../dossier/board/Letters.tsx";
import type { Notes } from "../../../dossier/board/notes.ts";
import { Picker } from "../../../dossier/board/Picker.tsx";
import { Tabs } from "../../../dossier/board/Tabs.tsx";
import { explainGiven } from "../../../dossier/board/wording.ts";
import { type Doubt, doubtsAbout, type Edit, type Line, namedIn, sharedMark, toggled } from "./answer.ts";
import { rich, t } from "./messages.ts";
import type { Screen } from "./screen.ts";
import { hasTeammates } from "./team.tsx";

interface Draft {
  /** The row that letters go to. */
  row: string;
  edits: Record<string, Edit[]>;
}

function NamedLetters({ notes, line }: { notes: Notes; line: Line }) {
  const { row, places } = line;
  return (
    <>
      <RowName notes={notes} row={row} />
      <Letters letters={namedIn(notes, line)} places={places} look={row === ROGUE_ROW ? "rogue" : "yes"} />
    </>
  );
}

function warning(notes: Notes, doubt: Doubt) {
  if (doubt.kind !== "unfilled") return explainGiven(notes, doubt.row, doubt.kind, doubt.letters);
  const who = doubt.rows.map((row) => agencyAt(notes.agencies, row));
  return rich("confirm.unfilled", { places: doubt.places, who });
}

interface ConfirmAnswerProps {
  notes: Notes;
  lines: Line[];
  team: boolean;
  onSeal(): void;
  onClose(): void;
}

function ConfirmAnswer({ notes, lines, team, onSeal, onClose }: ConfirmAnswerProps) {
  const doubts = doubtsAbout(notes, lines);
  return (
    <Sheet title={t("confirm.title")} onClose={onClose}>
      <div class="wordde-confirm stack">
        {doubts.map((doubt, index) => <p key={index}>{warning(notes, doubt)}</p>)}
        {team && <p>{t("confirm.team")}</p>}
        <ul class="plain-list">
          {lines.map((line) => (
            <li key={line.row}>
              <NamedLetters notes={notes} line={line} />
            </li>
          ))}
        </ul>
        {/* A held Enter must not go straight through. */}
        <div class="cluster" onKeyDown={(event) => event.repeat && event.preventDefault()}>
          <Button autofocus={doubts.length > 0} onClick={onClose}>{t("confirm.change")}</Button>
          <Button autofocus={!doubts.length} kind="primary" icon="lock" onClick={onSeal}>
            {t(doubts.length ? "confirm.seal_anyway" : "confirm.seal")}
          </Button>
        </div>
      </div>
    </Sheet>
  );
}

/** Each round has a draft of its own. One that a teammate's answer overtook is where the next begins. */
function useAnswerDraft({ view, play }: Screen) {
  const blank = { row: ROGUE_ROW, edits: {} };
  const previous = useDraft<Draft>(`wordde.answer.${play.round - 1}`, blank);
  const sealedBy = play.answers.at(-1)?.player ?? view.you;
  return useDraft<Draft>(`wordde.answer.${play.round}`, sealedBy === view.you ? blank : previous.peek());
}

/** Give it the round as its `key`. */
export function AnswerForm({ screen, notes, handsOff }: { screen: Screen; notes: Notes; handsOff: boolean }) {
  const { room, play } = screen;
  const stakes = play.stakes!;
  const draft = useAnswerDraft(screen);
  const team = hasTeammates(screen);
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
    problem.value = changed ? "" : t("answer.too_many", { places: lineFor(row).places });
    if (!changed) return;
    const mark = team ? sharedMark(notes, lineFor(row), letter) : undefined;
    if (mark !== undefined) orToast(room.send({ type: "mark", row, letter, mark }));
    const ownEdits = changed.filter((edit) => mark === undefined || edit.letter !== letter);
    draft.value = { row, edits: { ...edits, [row]: ownEdits } };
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
      problem.value = t("answer.too_few");
    } else if (askFirst || team || doubtsAbout(notes, lines()).length) asking.value = true;
    else return seal();
  }

  function onKey(event: KeyboardEvent) {
    if (handsOff || event.repeat || !isForScreen(event)) return;
    const letters = event.key === "Backspace" ? named(draft.value.row).slice(-1) : lettersOf(event);
    if (!letters) return;
    event.preventDefault();
    [...letters].filter((letter) => notes.alphabet.includes(letter)).forEach(toggle);
    // Or the next Enter would press whichever letter had the focus.
    if ((event.target as Element).matches("button")) form.current!.focus({ preventScroll: true });
  }

  useLayoutEffect(() => {
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  });
  // Enter always asks first: it may end a word typed from habit, and an answer is final.
  useEnter(!handsOff && (() => submit({ askFirst: true })));

  useEffect(() => {
    if (!handsOff && document.activeElement === document.body) form.current!.focus({ preventScroll: true });
  }, [handsOff]);

  return (
    <div
      ref={form}
      class={classes("wordde-answer dossier-paper", handsOff && "hands-off", sealing() && "sealing")}
      style={{ "--places": play.hand_size }}
      role="group"
      aria-label={t("answer.label")}
      tabIndex={-1}
    >
      <p class="wordde-stakes">
        {stakes.agent
          ? rich("answer.last_stakes", { rogue: stakes.rogue, agent: stakes.agent })
          : rich("answer.stakes", { rogue: stakes.rogue })}
      </p>
      {stakes.agent
        ? (
          <Tabs
            as="lines"
            label={t("answer.rows")}
            tabs={lines().map((line) => ({ value: line.row, label: <NamedLetters notes={notes} line={line} /> }))}
            value={draft.value.row}
            onChange={choose}
          />
        )
        : (
          <p class="wordde-suspects">
            <NamedLetters notes={notes} line={lineFor(ROGUE_ROW)} />
          </p>
        )}
      <Picker notes={notes} row={draft.value.row} picked={named(draft.value.row)} onToggle={toggle} />
      <div class="wordde-seal">
        <div class="word-refusal hint">
          <p class="problem" role="alert">{problem.value}</p>
          {!problem.value && (
            <>
              {earlier && <>{rich("answer.last_time", { letters: spelt(earlier.rogues) })}{" "}</>}
              {t(team ? "answer.shared" : "answer.final")}
            </>
          )}
        </div>
        <Button kind="primary" icon="lock" pending={sealing()} onClick={() => submit({ askFirst: false })}>
          {sealing() ? t("answer.sealing") : t("answer.seal", { team })}
        </Button>
      </div>
      {asking.value && (
        <ConfirmAnswer
          notes={notes}
          lines={lines()}
          team={team}
          onSeal={seal}
          onClose={() => asking.value = false}
        />
      )}
    </div>
  );
}
