/// <reference lib="deno.ns" />
import assert from "node:assert/strict";
import { catalogue, parse } from "../locales/catalogue.ts";
import { compiled, inlined, modulesIn } from "./inlining.ts";

Deno.test("a compiled message is worded as its text is", () => {
  const text = `<b>{who}</b> came {n, selectordinal, one {#st} other {#th}} with {n, number} or {n, number, percent}:
    {kind, select, team {{n, plural, =0 {none} one {# row} other {# rows}}} other {{n, plural, offset:1 other {#}}}}`;
  for (const [n, kind] of [[0, "team"], [1, "team"], [1234, "team"], [5, "you"]]) {
    const values = { n, kind, who: "Ana", b: (words: string[]) => `*${words}*` };
    assert.equal(parse(compiled(text)).format(values), parse(text).format(values));
  }
});

Deno.test("calls that name a key outright take its message, and say the same", () => {
  const english = { "a.plain": 'Say "$&"', "a.rows": "{n, plural, one {# row} other {# rows}}" };
  const source = '[t("a.plain"), t("a.plain", {}), t("a.rows", { n: 2 })]';
  const script = inlined(source, { "a.plain": compiled(english["a.plain"]), "a.rows": compiled(english["a.rows"]) });
  assert.deepEqual(new Function("t", `return ${script}`)(catalogue({}).t), ['Say "$&"', 'Say "$&"', "2 rows"]);

  const others = 'other.t("a.plain"); split("a.plain"); t(on ? "a.plain" : "a.rows"); t("toString")';
  assert.equal(inlined(others, english), others);
});

Deno.test("a catalogue keeps only the messages that are still looked up by key", async () => {
  const modules = await modulesIn("es");
  const textOf = (path: string) => modules.get(new URL(`../${path}`, import.meta.url).href)!;
  assert.match(textOf("shell/lobby/Roster.tsx"), /\("Jugadores"\)/);
  assert.doesNotMatch(textOf("locales/en/lobby.ts"), /roster\.title/);
  assert.match(textOf("locales/en/lobby.ts"), /"level\.easy":"Fácil"/);
  assert.match(textOf("locales/en/common-refusals.ts"), /"word\.unknown"/);
});
