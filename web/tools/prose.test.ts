/// <reference lib="deno.ns" />
import assert from "node:assert/strict";
import plugin from "./prose.ts";

const faults = (code: string, file = "shell/Planted.tsx") =>
  Deno.lint.runPlugin(plugin, file, code).map(({ id }) => id);

const PROSE = [
  "<p>Start</p>",
  "<p>{count} left</p>",
  '<p>{done ? "done" : null}</p>',
  '<a aria-label="close" />',
  '<a title={open && "shut"} />',
  '<input placeholder="Name" />',
  "<img alt={`${name}’s board`} />",
  '<Toggle label="teams" />',
  '<Toggle hint="optional" />',
  '<Notice reason="Nothing here" />',
  'toast("copied")',
  'say("Your turn")',
  'const state = "awaiting review"',
  "const rows = `${count} rows`",
  "const wait = `for ${name}`",
  "const who = `${name} (or a stand-in)`",
  "const bot = `${name}’s stand-in`",
  "const odds = `${percent}% chance`",
  'const names = ["Foxes"]',
  'const both = a + " and " + b',
  'throw new Error("That is too long")',
];

const NOT_PROSE = [
  '<p class="hint wide">{t("lobby.needs", { count })} · {count}</p>',
  '<p class={classes("key wide", on && "is on")} role="status" />',
  '<a title={t("lobby.start")} href="rules/party" rel="noopener noreferrer" />',
  'event.key === "Enter"',
  'document.querySelector("dialog button")',
  'const FIELD_SELECTOR = "textarea, select"',
  'console.error("The page fell over")',
  "const address = `api/rooms/${room}`",
  'const word = "CRANE"',
];

Deno.test("prose in a component is reported", () => {
  for (const code of PROSE) assert.deepEqual(faults(`() => { ${code} }`), ["words/no-prose"], code);
});

Deno.test("text that no player reads is not", () => {
  for (const code of NOT_PROSE) assert.deepEqual(faults(`() => { ${code} }`), [], code);
  assert.deepEqual(faults('export default { a: "Your turn" }', "games/party/locales/en/play.ts"), []);
});

Deno.test("a message worded as its module loads is reported", () => {
  assert.deepEqual(faults('const TITLES = { home: t("home") }'), ["words/no-early-wording"]);
  assert.deepEqual(faults('const game = { get title() { return t("title") } }'), []);
});
