import assert from "node:assert/strict";
import { byName, front } from "./crowd.ts";

const frontOf = (...scores: number[]) => front(scores, (score) => score);

Deno.test("the front of a crowd has nobody from its lower half, or level with its last", () => {
  assert.deepEqual(frontOf(...Array(40).keys()), [0, 1, 2, 3, 4]);
  assert.deepEqual(frontOf(1, 2, 3, 4, 5, 6), [1, 2, 3]);
  assert.deepEqual(frontOf(1, 7, 7, 7, 7, 7), [1]);
  assert.deepEqual(frontOf(7, 7, 7, 7, 7, 7), []);
  assert.deepEqual(frontOf(), []);
});

Deno.test("names are in the order of a class register", () => {
  const sorted = byName(["Zoe", "Player 10", "émile", "Player 9", "ana"].map((name) => ({ name })));
  assert.deepEqual(sorted.map(({ name }) => name), ["ana", "émile", "Player 9", "Player 10", "Zoe"]);
});
