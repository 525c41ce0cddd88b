import assert from "node:assert/strict";
import { nextMark } from "./cells.ts";
import { withUnsent } from "./marks.ts";
import { cellOf, type Known } from "./notes.ts";

Deno.test("unsent marks lie over the server's in order, and leave them unchanged", () => {
  const marks = { ben: { A: "no", B: "yes" } } as const;
  const shown = withUnsent(marks, [
    { row: "ben", letter: "A", mark: "yes" },
    { row: "ben", letter: "A", mark: "maybe" },
    { row: "ben", letter: "B", mark: null },
    { row: "rogue", letter: "C", mark: "no" },
  ]);
  assert.deepEqual(shown, { ben: { A: "maybe" }, rogue: { C: "no" } });
  assert.deepEqual(marks, { ben: { A: "no", B: "yes" } });
});

Deno.test("taps go round no, yes, maybe and blank", () => {
  assert.deepEqual(([undefined, "no", "yes", "maybe"] as const).map(nextMark), ["no", "yes", "maybe", null]);
});

Deno.test("a letter that is revealed as a spare loses its mark, in any alphabet", () => {
  const known: Known = {
    language: { code: "es", alphabet: "ABÑW", agents: "ABÑ", word_length: 2 },
    agencies: [],
    own: "ana",
    hand: "A",
    spares: "",
    clues: [],
    marks: { ben: { Ñ: "yes" } },
    assist: "off",
  };
  assert.equal(cellOf(known, "ben", "A").given, "own");
  assert.equal(cellOf(known, "ben", "W").given, "nobody");
  assert.equal(cellOf(known, "ben", "Ñ").mark, "yes");
  assert.deepEqual(cellOf({ ...known, spares: "Ñ" }, "ben", "Ñ"), { row: "ben", letter: "Ñ", given: "spare" });
});
