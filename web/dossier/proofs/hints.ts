/** A hint in words, and when it has been acted on. */

import type { CaseAssist, Pencil } from "../../protocol.ts";
import { light, type Patch } from "../board/lit.ts";
import type { ByCell, Known } from "../board/notes.ts";
import { t } from "./messages.ts";
import { clashPage, ownerOf, type Page, proofPages, type ProofStep, rowsOf, type Setting, stepPages } from "./pages.ts";

export type Hint = CaseAssist["hint"];

/** Whether it only says where to look, so that there is more to ask for. */
export function onlyPoints(hint: Hint): boolean {
  return hint.kind === "step" ? !hint.step : hint.kind === "wrong" && !hint.steps;
}

function unmarked({ row, letters, holds }: ProofStep, marks: ByCell<Pencil>): string[] {
  return [...letters].filter((letter) => marks[row]?.[letter] !== (holds ? "yes" : "no"));
}

export function hintPages(setting: Setting & Pick<Known, "marks">, hint: Hint): Page[] {
  if (hint.kind === "none") return [{ reasons: [t(hint.solved ? "hint.solved" : "hint.stuck")], lit: light([]) }];
  if (hint.kind === "clash") return [clashPage(setting, hint.broken)];

  const { row, clues } = hint;
  const owner = ownerOf(setting, row);
  const words = clues.map((clue) => setting.clues[clue].word);
  const cited = words.length > 0;
  const pointer = (text: string, ...patches: Patch[]) => [{
    reasons: [text],
    lit: light(clues, [row, "", {}], ...patches),
  }];
  if (hint.kind === "wrong") {
    if (hint.steps) return proofPages(setting, hint.steps, hint.letter);
    const text = t("hint.wrong", { ...owner, letters: hint.letter, words, cited });
    return pointer(text, [row, hint.letter, { found: true }]);
  }
  if (hint.step) {
    const pages = stepPages(setting, hint.step);
    const letters = unmarked(hint.step, setting.marks);
    if (letters.length) pages.at(-1)!.aside = t("hint.mark", { letters, holds: hint.step.holds });
    return pages;
  }
  const letters = [...hint.letters];
  switch (hint.rule) {
    case "clue":
    case "overlap":
      return pointer(t(`hint.${hint.rule}`, { ...owner, words }));
    case "size":
      return pointer(t("hint.size", { ...owner, words, cited }));
    case "place":
      return pointer(t("hint.place", { letters }), ...rowsOf(setting).map((each): Patch => [each, hint.letters, {}]));
    case "suppose":
      return pointer(t("hint.suppose", { ...owner, letters }), [row, hint.letters, { found: true }]);
  }
}

function differ(one: ByCell<Pencil>, other: ByCell<Pencil>): boolean {
  const within = (part: ByCell<Pencil>, whole: ByCell<Pencil>) =>
    Object.entries(part).every(([row, marks]) => Object.keys(marks).every((at) => marks[at] === whole[row]?.[at]));
  return !within(one, other) || !within(other, one);
}

/** `before` are the marks that the hint was given for. */
export function isActedOn(hint: Hint, before: ByCell<Pencil>, marks: ByCell<Pencil>): boolean {
  if (hint.kind === "wrong") return marks[hint.row]?.[hint.letter] !== before[hint.row]?.[hint.letter];
  if (hint.kind !== "step" || !hint.step) return differ(before, marks);
  return unmarked(hint.step, marks).length === 0;
}
