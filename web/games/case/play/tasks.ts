/** A lesson's goal as small tasks. The server's proof of each goal cell gives its answer and the step that it takes. */

import { ROGUE_ROW } from "../../../dossier/board/cells.ts";
import type { ByCell } from "../../../dossier/board/notes.ts";
import type { Pencil, Proof } from "../../../protocol.ts";

type Steps = NonNullable<Proof["steps"]>;

export interface Goal {
  row: string;
  letter: string;
  steps: Steps;
}

export interface Task {
  step: Steps[number];
  /** Those still to be marked rightly. */
  cells: Goal[];
}

const lastStep = ({ steps }: Goal) => steps.at(-1)!;

/** Short proofs first, then crossing out, which takes one tap, and the catching of a rogue last. */
function difficulty(goal: Goal): number {
  const { holds } = lastStep(goal);
  return 4 * goal.steps.filter(({ rule }) => rule !== "seen").length + Number(holds) * (goal.row === ROGUE_ROW ? 2 : 1);
}

/** The cells that one thought settles: those of one clue or one hand, or one letter in several rows. */
function thought(goal: Goal): string {
  const { rule, clues, holds } = lastStep(goal);
  return [rule, clues, holds, rule === "place" ? goal.letter : goal.row].join();
}

export function nextTask(goals: Goal[], marks: ByCell<Pencil>): Task | undefined {
  const open = goals
    .filter((goal) => marks[goal.row]?.[goal.letter] !== (lastStep(goal).holds ? "yes" : "no"))
    .sort((one, other) => difficulty(one) - difficulty(other));
  if (open.length === 0) return;
  return { step: lastStep(open[0]), cells: open.filter((goal) => thought(goal) === thought(open[0])) };
}
