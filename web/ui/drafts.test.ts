/// <reference lib="deno.ns" />
import assert from "node:assert/strict";
import { Drafts, type KeptDrafts, shareOf } from "./drafts.ts";
import { memoryShelf } from "./testing.ts";

Deno.test("a draft is one signal, and outlives a reload but not its game", () => {
  const shelf = memoryShelf<KeptDrafts>();
  const drafts = new Drafts(shelf, 1);
  drafts.get("answer", {}).value = { rogues: "QZ" };
  drafts.get<string | null>("row", "s2").value = null;
  assert.equal(drafts.get("answer", {}), drafts.get("answer", {}));

  const reloaded = new Drafts(shelf, 1);
  assert.deepEqual(reloaded.get("answer", {}).value, { rogues: "QZ" });
  assert.equal(reloaded.get("row", "s2").value, null);
  assert.deepEqual(new Drafts(shelf, 2).get("answer", {}).value, {});
  assert.equal(shelf.read(), undefined);
});

Deno.test("a blank draft takes no room, and a closed one stores nothing", () => {
  const shelf = memoryShelf<KeptDrafts>();
  const drafts = new Drafts(shelf);
  const letters = drafts.get<string[]>("letters", []);
  assert.equal(shelf.read(), undefined);
  letters.value = ["A"];
  letters.value = [];
  assert.equal(shelf.read(), undefined);
  drafts.close();
  letters.value = ["B"];
  assert.equal(shelf.read(), undefined);
});

Deno.test("owners keep apart, and only the latest few are kept", () => {
  const shelf = memoryShelf<[string, number][]>();
  for (let owner = 0; owner < 50; owner++) shareOf(shelf, `seat ${owner}`, 3).write(owner);
  assert.deepEqual(shelf.read()!.map(([, value]) => value), [49, 48, 47]);
  assert.equal(shareOf(shelf, "seat 48", 3).read(), 48);
  for (const owner of [47, 48, 49]) shareOf(shelf, `seat ${owner}`, 3).write(undefined);
  assert.equal(shelf.read(), undefined);
});
