import { useLayoutEffect } from "preact/hooks";
import { agencyAt } from "../../../dossier/board/agency.ts";
import { ROGUE_ROW } from "../../../dossier/board/cells.ts";
import { ClueBoard } from "../../../dossier/board/ClueBoard.tsx";
import { inOrderOf, letterList } from "../../../dossier/board/Letters.tsx";
import { light, type Lit, type Patch } from "../../../dossier/board/lit.ts";
import { MarkableClues } from "../../../dossier/board/MarkableClues.tsx";
import type { Notes } from "../../../dossier/board/notes.ts";
import { useTutor } from "../../../dossier/board/tutor.ts";
import { rowName } from "../../../dossier/board/wording.ts";
import { Slip } from "../../../dossier/slip.ts";
import { useFetched } from "../../../net/fetched.ts";
import { Button } from "../../../ui/Button.tsx";
import { useHandsOff } from "../../../ui/hands-off.ts";
import { Dots } from "../../../ui/Prompt.tsx";
import { Prose } from "../../../ui/Prose.tsx";
import { rich, t } from "./messages.ts";
import { Status } from "./Status.tsx";
import { marksIn, type Screen, useCaseNotes } from "./table.ts";
import { type Goal, nextTask, type Task } from "./tasks.ts";

async function fetchGoals({ room, play }: Screen): Promise<Goal[]> {
  const goals = [];
  for (const [row, letters] of Object.entries(play.lesson!.goal)) {
    for (const letter of letters) goals.push({ row, letter, steps: (await room.prove(row, letter)).steps! });
  }
  return goals;
}

function litBy({ step, cells }: Task, rows: string[]): Lit {
  const reasons: Patch[] = step.rule === "place"
    ? rows.map((row) => [row, cells[0].letter, {}])
    : [[step.row, step.rule === "overlap" ? step.shared : "", {}]];
  const toMark = cells.map(({ row, letter }): Patch => [row, letter, { found: true }]);
  return light(step.rule === "suppose" ? [] : step.clues, ...reasons, ...toMark);
}

function instruction(notes: Notes, { step, cells }: Task) {
  const who = rowName(notes, step.row);
  const cited = step.clues.map((clue) => notes.clues[clue].word);
  const letters = letterList(inOrderOf(cited.join(""), new Set(cells.map(({ letter }) => letter))));
  const words = letterList(cited);
  const [size, count] = [notes.hand.length, letters.length];
  switch (step.rule) {
    case "clue": {
      const number = step.reading.count;
      if (number === 0) return rich("task.none", { who, size, word: words, letters, count });
      const clue = { who, word: words, number, letters };
      return step.holds ? rich("task.clue.yes", { ...clue, count }) : rich("task.clue.no", clue);
    }
    case "place":
      if (step.holder) return rich("task.place.no", { holder: agencyAt(notes.agencies, step.holder), letters });
      return rich(step.row === ROGUE_ROW ? "task.place.rogue" : "task.place.yes", { letters });
    case "size":
      return rich(step.holds ? "task.size.yes" : "task.size.no", { who, size, letters, count });
    case "overlap": {
      const [first, second] = [step.first, step.second].map(({ clue }) => ({ name: notes.clues[clue].word }));
      const pair = {
        who,
        first,
        second,
        letters,
        bound: step.bound,
        shared: letterList(inOrderOf(first.name, step.shared)),
      };
      return step.holds
        ? rich("task.overlap.yes", { ...pair, number: step.second.count })
        : rich("task.overlap.no", pair);
    }
    case "suppose":
      return rich("task.suppose", { who, holds: step.holds, letters });
  }
}

export function Lesson(screen: Screen) {
  const { room, play } = screen;
  const { rule, goal, known } = play.lesson!;
  const tutor = useTutor(room, play.hint);
  const { answer: goals, failure } = useFetched(null, () => fetchGoals(screen), { keepTrying: true });
  const marks = marksIn(screen);
  const task = goals && nextTask(goals, marks);
  const allRows = [...play.rivals, ROGUE_ROW];
  const notes = useCaseNotes(screen, tutor, task && litBy(task, allRows));
  // A yes passes through no on its way, which is no mistake.
  const marking = useHandsOff(JSON.stringify(marks));
  const mistaken = !marking && task?.cells.find(({ row, letter }) => marks[row]?.[letter]);

  // Once its cell is marked, a proof gives way to the next task.
  useLayoutEffect(() => {
    if (tutor.cell) tutor.close();
  }, [task?.step]);

  const inUse = (row: string) => row in goal || row in known || row in (notes.lit?.cells ?? {});
  const asked = notes.agencies.filter(({ seat }) => play.clues.some(({ target }) => target === seat));
  return (
    <div class="case-play lesson">
      <Status {...screen} />
      {asked.length > 0 && <MarkableClues notes={{ ...notes, agencies: asked }} />}
      <div class="case-desk">
        {tutor.open ? <Slip tutor={tutor} notes={notes} /> : (
          <div class="case-task dossier-paper">
            <h2 class="dossier-label">{t(`lesson.${rule}`)}</h2>
            <Button small icon="bulb" onClick={tutor.askHint}>{t("hint")}</Button>
            <p role="status">
              {task ? <Prose>{instruction(notes, task)}</Prose> : failure?.message ?? <Dots />}
            </p>
            <p class="problem" role="alert">
              <Prose>{mistaken && t("task.again", { letter: mistaken.letter })}</Prose>
            </p>
          </div>
        )}
      </div>
      <ClueBoard notes={notes} rows={allRows.filter(inUse)} />
    </div>
  );
}
