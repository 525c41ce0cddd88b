/// <reference lib="deno.ns" />
import assert from "node:assert/strict";
import { lettersOf } from "./spelling.ts";

Deno.test("a key gives its own Latin letter, or else the one at its place", () => {
  const keys = [
    ["a", "KeyQ", "A"], // French
    ["é", "Digit2", "E"],
    ["æ", "Semicolon", "AE"],
    ["ф", "KeyA", "A"],
    ["Ω", "KeyV", "V"],
    ["ि", "KeyF", "F"],
    ["ж", "Semicolon", ""],
    [",", "KeyM", ""],
    ["Enter", "Enter", ""],
    ["Dead", "KeyE", ""],
  ];
  for (const [key, code, letters] of keys) assert.equal(lettersOf({ key, code }), letters, key);
});
