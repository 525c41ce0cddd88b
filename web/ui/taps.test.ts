/// <reference lib="deno.ns" />
import assert from "node:assert/strict";
import { isStray } from "./taps.ts";

const here = { at: 10_000, samePlace: true, sameControl: false };

const CASES: [string, boolean, Parameters<typeof isStray>][] = [
  ["a control that has only just appeared", true, [10_100, 10_000]],
  ["one that was there to be seen", false, [10_400, 10_000]],
  ["one that a tap brought under the finger", true, [10_600, 10_050, here]],
  ["one that a tap moved under the finger", true, [10_600, 0, here]],
  ["one whose meaning a tap changed", true, [10_600, 10_050, { ...here, sameControl: true }]],
  ["one that a slow answer brought under an impatient finger", true, [12_500, 12_000, here]],
  ["the same, once there has been time to read it", false, [10_900, 10_050, here]],
  ["the same control with the same meaning", false, [10_100, 0, { ...here, sameControl: true }]],
  ["a control elsewhere", false, [10_400, 10_050, { ...here, samePlace: false }]],
  ["one where a finger was long ago", false, [20_400, 20_000, here]],
];

for (const [name, stray, press] of CASES) {
  Deno.test(`a tap is ${stray ? "ignored" : "taken"} on ${name}`, () => assert.equal(isStray(...press), stray));
}
