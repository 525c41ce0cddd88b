import assert from "node:assert/strict";
import type { Pencil } from "../../../protocol.ts";
import { doubtsAbout, type Line, namedIn, sharedMark, toggled } from "./answer.ts";
import { type Board, implied, ROGUE_ROW } from "../../../dossier/board/cells.ts";

/** The player holds A and B, and C is a spare. */
function table() {
  const marks: Record<string, Pencil | undefined> = {};
  const facts: Record<string, boolean> = {};
  const board: Board = {
    alphabet: [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"],
    opponents: ["ben", "cleo"],
    cell(row, letter) {
      if ("ABC".includes(letter)) return { row, letter, given: letter === "C" ? "spare" : "own" };
      const fact = row + letter in facts ? { holds: facts[row + letter], clue: null } : undefined;
      return { row, letter, mark: marks[row + letter], fact };
    },
  };
  const rogues: Line = { row: ROGUE_ROW, places: 3, edits: [] };
  return {
    board,
    facts,
    rogues,
    named: () => namedIn(board, rogues),
    mark: (row: string, letters: string, mark?: Pencil) => [...letters].forEach((each) => marks[row + each] = mark),
    tap: (letters: string) =>
      [...letters].forEach((each) => rogues.edits = toggled(board, rogues, each) ?? rogues.edits),
  };
}

Deno.test("a letter crossed out for every rival is rogue, and one that a rival holds is not", () => {
  const { board, mark, facts, named } = table();
  mark("ben", "QRS", "no");
  mark("cleo", "QS", "no");
  mark(ROGUE_ROW, "S", "no");
  assert.equal(named(), "Q");
  facts.cleoR = false;
  assert.equal(named(), "QR");
  assert.deepEqual(implied(board, "ben", "A"), undefined);
  mark(ROGUE_ROW, "Z", "maybe");
  mark("ben", "Z", "yes");
  assert.equal(named(), "QR");
  assert.deepEqual(implied(board, ROGUE_ROW, "Z"), { holds: false, holder: "ben" });
});

Deno.test("the surest letters get the places", () => {
  const { mark, facts, named } = table();
  mark(ROGUE_ROW, "DE", "maybe");
  mark(ROGUE_ROW, "XY", "yes");
  facts.rogueZ = true;
  facts.rogueX = false;
  assert.equal(named(), "ZYD");
});

Deno.test("taking a letter off frees its place, however many were waiting for it", () => {
  const { mark, tap, named } = table();
  mark(ROGUE_ROW, "DEFGH", "maybe");
  tap("E");
  assert.equal(named(), "DF");
  tap("Z");
  assert.equal(named(), "DFZ");
});

Deno.test("the later of a tap and a mark has its way", () => {
  const { mark, tap, named } = table();
  mark(ROGUE_ROW, "D", "maybe");
  mark(ROGUE_ROW, "E", "no");
  tap("DEF");
  assert.equal(named(), "EF");
  mark(ROGUE_ROW, "D", "yes");
  mark(ROGUE_ROW, "F", "no");
  assert.equal(named(), "DE");
});

Deno.test("a team's picks are shared as maybes, and never overwrite a firmer mark", () => {
  const { board, mark, rogues } = table();
  mark(ROGUE_ROW, "D", "maybe");
  mark(ROGUE_ROW, "E", "yes");
  mark(ROGUE_ROW, "F", "no");
  assert.deepEqual([..."GDEFA"].map((letter) => sharedMark(board, rogues, letter)), [
    "maybe",
    null,
    undefined,
    undefined,
    undefined,
  ]);
});

Deno.test("given letters and rivals' empty places are doubted", () => {
  const { board, mark, tap, rogues } = table();
  tap("XYZ");
  assert.deepEqual(doubtsAbout(board, [rogues]), []);
  tap("XYZABC");
  mark("ben", "DE", "yes");
  mark("cleo", "F", "yes");
  assert.deepEqual(doubtsAbout(board, [rogues, ...board.opponents.map((row) => ({ row, places: 2, edits: [] }))]), [
    { kind: "own", row: ROGUE_ROW, letters: ["A", "B"] },
    { kind: "spare", row: ROGUE_ROW, letters: ["C"] },
    { kind: "unfilled", rows: ["cleo"], places: 1 },
  ]);
});

Deno.test("among any marks, a tap changes its own letter and no other, and a row never overflows", () => {
  let seed = 1;
  const pick = <Item>(items: Item[]) => items[(seed = seed * 48271 % 2147483647) % items.length];
  const { board, mark, tap, named } = table();
  for (let step = 0; step < 3000; step++) {
    const pencil = pick<Pencil | undefined>(["no", "yes", "maybe", undefined]);
    mark(pick([ROGUE_ROW, ...board.opponents]), pick(board.alphabet.slice(0, 10)), pencil);
    const before = [...named()];
    assert.ok(before.length <= 3 && new Set(before).size === before.length);
    const letter = pick(board.alphabet.slice(0, 10));
    tap(letter);
    const after = before.includes(letter) ? before.filter((each) => each !== letter) : [...before, letter].slice(0, 3);
    assert.deepEqual([...named()].sort(), after.sort());
  }
});
