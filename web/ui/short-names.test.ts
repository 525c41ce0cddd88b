import assert from "node:assert/strict";
import { tellApart } from "./short-names.ts";

const tails = (...names: string[]) => names.map((name) => tellApart(name, names)?.tail);

Deno.test("a name keeps what tells it from those that begin alike", () => {
  assert.deepEqual(tails("Alexandra", "alexander", "Ali", "Ben"), ["ra", "er", undefined, undefined]);
  assert.deepEqual(tails("Alex", "Alexander"), [undefined, "and"]);
  assert.deepEqual(tails("Sam Smith A", "Sam Smith B", "Sam Jones A", "Sam Jones B"), ["S…A", "S…B", "J…A", "J…B"]);
});

Deno.test("no cut falls inside an accented letter, an emoji or an Arabic word", () => {
  assert.deepEqual(tails("Andre\u0301a", "Andrea"), ["e\u0301a", "a"]);
  assert.deepEqual(tails("Mum 👩‍👩‍👧", "Mum 👩‍👩‍👦"), ["👩‍👩‍👧", "👩‍👩‍👦"]);
  assert.deepEqual(tails("عبد الله", "عبد الرحمن"), ["الله", "الرحمن"]);
});
