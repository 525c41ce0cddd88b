/// <reference lib="deno.ns" />
import assert from "node:assert/strict";
import { keysOf } from "./language.ts";
import { lettersOf, plainLetters } from "./spelling.ts";

const ENGLISH = { code: "en", alphabet: "ABCDEFGHIJKLMNOPQRSTUVWXYZ", word_length: 5, agents: "" };

Deno.test("a language keeps the accents that make its own letters, and has a key for each", () => {
  const other = { ...ENGLISH, code: "xx", alphabet: "ABCDEFGHIJKLMNÑOPQRSTUVWXYZЖ", word_length: 6 };
  assert.deepEqual([ENGLISH, other].map((language) => plainLetters("¡an\u0303ejó!", language)), ["ANEJO", "AÑEJO"]);
  assert.equal(lettersOf({ key: "ж", code: "KeyQ" }, other), "Ж");
  for (const language of [ENGLISH, other, { ...ENGLISH, code: "fr" }, { ...other, code: "es" }]) {
    assert.deepEqual([...keysOf(language).join("")].sort(), [...language.alphabet].sort());
  }
});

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
  for (const [key, code, letters] of keys) assert.equal(lettersOf({ key, code }, ENGLISH), letters, key);
});
