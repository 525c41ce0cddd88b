/// <reference lib="deno.ns" />
import assert from "node:assert/strict";
import type { PatchOp } from "../protocol.ts";
import { patched } from "./patch.ts";

const remove = (path: string) => ({ op: "remove", path }) as PatchOp;

Deno.test("a patch adds, replaces and removes, in lists and objects", () => {
  const after = patched<unknown>({ list: [1, 2, 3], names: { "a/~1": 1, gone: 2 }, hint: 1 }, [
    remove("/list/1"),
    { op: "add", path: "/list/0", value: 0 },
    { op: "add", path: "/list/-", value: [4] },
    { op: "replace", path: "/list/3/0", value: 5 },
    { op: "replace", path: "/names/a~1~01", value: 6 },
    remove("/names/gone"),
    { op: "add", path: "/names/new", value: {} },
    { op: "replace", path: "/hint", value: null },
  ]);
  assert.deepEqual(after, { list: [0, 1, 3, [5]], names: { "a/~1": 6, new: {} }, hint: null });
});

Deno.test("a patch leaves the view before it as it was, and shares what it does not touch", () => {
  const before = { sides: [{ rows: [1] }, { rows: [2] }] };
  const after = patched(before, [{ op: "add", path: "/sides/1/rows/-", value: 3 }]);
  assert.deepEqual(before, { sides: [{ rows: [1] }, { rows: [2] }] });
  assert.deepEqual(after.sides[1].rows, [2, 3]);
  assert.equal(after.sides[0], before.sides[0]);
});
