import assert from "node:assert/strict";
import type { ClueReading, StepHint } from "../../protocol.ts";
import { agenciesOf } from "../board/agency.ts";
import { hintPages, isActedOn } from "./hints.ts";
import { clashPage, type Page, type ProofStep, stepPages } from "./pages.ts";

const NAMES: Record<string, string> = { me: "Me", ben: "Ben", cy: "Cy" };
const setting = {
  agencies: agenciesOf(
    Object.keys(NAMES),
    { cy: { number: 2, members: ["cy"] } },
    (seat) => ({ seat, name: NAMES[seat] }),
  ),
  own: "me",
  clues: [{ target: "ben", word: "SHORT", count: 2 }, { target: "ben", word: "BLIMP", count: 4 }],
};
const SHORT: ClueReading = { clue: 0, count: 2, own: "", spare: "", held: "", lacked: "" };

const plain = (text: string) => text.replace(/[\u2068\u2069]/g, "");
const textOf = ({ reasons, conclusion }: Page) => plain([...reasons, conclusion ?? ""].join(" ").trim());
const told = (step: ProofStep) => stepPages(setting, step).map(textOf);

Deno.test("a full clue names the letters that fill it, and lights them apart from what follows", () => {
  const reading = { ...SHORT, held: "RT" };
  const [page] = stepPages(setting, { rule: "clue", clues: [0], row: "ben", letters: "O", holds: false, reading });
  assert.equal(textOf(page), "SHORT has 2 of Ben’s letters. They are R and T. So Ben lacks O.");
  assert.deepEqual(page.lit, {
    clues: [0],
    cells: { ben: { R: { holds: true }, T: { holds: true }, O: { holds: false, found: true } } },
  });
});

Deno.test("while a spare is hidden, a letter that nobody holds is not called rogue", () => {
  const step: ProofStep = {
    rule: "place",
    clues: [],
    row: "rogue",
    letters: "K",
    holds: true,
    holder: null,
    spares: 1,
  };
  assert.deepEqual(told(step), ["Ben lacks K. Owls lack K. That leaves just one place. So K is in nobody’s hand."]);
  assert.match(told({ ...step, spares: 0 })[0], /So K is rogue\.$/);
});

Deno.test("a hand is counted inside its clues and outside them", () => {
  const size = { size: 7, inside: 6, held: "A", lacked: "", spares: 0 };
  assert.deepEqual(told({ rule: "size", clues: [0, 1], row: "ben", letters: "EG", holds: false, ...size }), [
    "Ben holds 7 letters. 6 of them are in SHORT and BLIMP, so there is 1 other. It is A. So Ben lacks E and G.",
  ]);
});

Deno.test("a guess may break with no step between, and stays in view while it is followed", () => {
  const broken = { kind: "size" as const, row: "rogue", size: 3, held: "AEGK", lacked: "", too_many: true };
  const guess = { clues: [], row: "rogue", letters: "K", holds: false, spares: 0 };
  const pages = stepPages(setting, { rule: "suppose", within: [], broken, ...guess });
  assert.deepEqual(pages.map(textOf), [
    "Try a guess, and see where it leads. Suppose K is rogue.",
    "But 3 letters are rogue. With A, E, G and K there would be 4: too many.",
    "That cannot happen, so the guess was wrong. So K is not rogue.",
  ]);
  assert.equal(pages[1].aside, "Suppose K is rogue.");
});

Deno.test("marks that clash are shown with what they break", () => {
  const reading = { ...SHORT, own: "HS", lacked: "OR" };
  assert.equal(
    textOf(clashPage(setting, { kind: "clue", row: "ben", reading, too_many: false })),
    "Your marks cannot all be right. SHORT has 2 of Ben’s letters. You hold S and H. Without O and R, too few would be left.",
  );
  const { cells } = clashPage(setting, { kind: "place", letter: "K", holders: [] }).lit;
  assert.deepEqual(Object.keys(cells), ["ben", "cy", "rogue"]);
});

Deno.test("a hint asks only for the marks that are missing, and stands until they are made", () => {
  const step: ProofStep = { rule: "clue", clues: [0], row: "ben", letters: "RT", holds: true, reading: SHORT };
  const hint: StepHint = { kind: "step", rule: "clue", row: "ben", clues: [0], letters: "", step };
  const marks = { ben: { R: "yes", T: "no" } } as const;
  assert.equal(hintPages({ ...setting, marks }, hint)[0].aside, "Mark T yes");
  assert.equal(isActedOn(hint, {}, marks), false);
  assert.equal(isActedOn(hint, {}, { ben: { R: "yes", T: "yes" } }), true);
});
