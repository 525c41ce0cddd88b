/// <reference lib="deno.ns" />
import assert from "node:assert/strict";
import { leaders, ranking, withOwn } from "./ranking.ts";
import { layWall } from "./wall-layout.ts";

const placed = (place: number | null, previous_place: number | null = null, ranked = true) => ({
  place,
  previous_place,
  ranked,
  total: 0,
});

Deno.test("the ranking leaves out a fixed Host, ends with whoever left, and knows where each line came from", () => {
  const lines = ranking([placed(null, null, false), placed(null, 1), placed(3, 2), placed(1, 4), placed(1, 3)]);
  assert.deepEqual(lines.map(({ side, previousLine }) => [side, previousLine]), [[3, 3], [4, 2], [2, 1], [1, 0]]);
});

Deno.test("the leaders never include the last-placed, whatever the totals", () => {
  for (let code = 0; code < 3 ** 6; code++) {
    const totals = [...code.toString(3).padStart(6, "0")].map(Number);
    const named = leaders(ranking(totals.map((own) => placed(1 + totals.filter((total) => total < own).length))), 8);
    assert(named.length >= 1 && named.length <= 3);
    assert(new Set(totals).size === 1 || named.every(({ side }) => totals[side] < Math.max(...totals)));
  }
});

Deno.test("a short list keeps one's own line", () => {
  const all = ranking([1, 2, 3, 4].map((place) => placed(place)));
  assert.deepEqual(withOwn(all, 2, 3).map(({ side }) => side), [0, 1, 3]);
});

Deno.test("any number of boards fits a screen, and a phone scrolls rather than shrink them", () => {
  const board = { across: 5, down: 6 };
  for (const frame of [{ width: 1860, height: 860 }, { width: 990, height: 640 }]) {
    for (let count = 5; count <= 40; count++) {
      const { columns, gap, height, cell } = layWall(count, frame, board, 0);
      assert(Math.ceil(count / columns) * (height + gap) - gap <= frame.height);
      assert(cell >= frame.width / 75);
    }
  }
  const phone = layWall(39, { width: 308, height: 380 }, board, 13);
  assert(phone.columns === 4 && phone.cell >= 13);
});
