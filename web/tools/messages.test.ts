/// <reference lib="deno.ns" />
import assert from "node:assert/strict";
import { filesOf, pathOf, read, sourcesIn } from "./languages.ts";
import { malformed, mistranslated, unused } from "./messages.ts";

const sources = new Map([...sourcesIn()].map((file) => [file.href, Deno.readTextFileSync(file)]));

function importersOf(module: string): string[] {
  const imports = (url: string, text: string) =>
    [...text.matchAll(/(?:from|import) "(\.[^"]+)"/g)].some(([, path]) => new URL(path, url).href === module);
  return [...sources].filter(([url, text]) => imports(url, text)).map(([url]) => url);
}

// This one holds no messages, only the language's code and locale.
const englishFiles = filesOf("en").filter((file) => pathOf(file) !== "locales/en/language.ts");
assert(englishFiles.length > 0);

for (const file of englishFiles) {
  Deno.test(`${pathOf(file)} parses, and is all used`, async () => {
    const english = await read(file);
    assert.deepEqual(malformed(english), []);

    const [module, ...others] = importersOf(file.href);
    assert(module && others.length === 0, "one module makes it a catalogue");
    const users = importersOf(module);
    assert(users.length > 0 || module.endsWith("/index.ts"), `nothing imports ${module}`);
    // The type checker holds these to the server's own lists.
    if (!/(refusals|\/notices)\.ts$/.test(file.href)) {
      assert.deepEqual(unused(english, [module, ...users].map((user) => sources.get(user)).join("\n")), []);
    }
  });
}

Deno.test("a message that is malformed is found", () => {
  const planted = { open: "{n", other: "{n, plural, one {#}}", tag: "<b>x", quote: "l'{x}", tight: "{n,number}" };
  const found = malformed({ ...planted, fine: "It's {n, number}" });
  assert.deepEqual(found.map((fault) => fault.split(" ")[0]), Object.keys(planted));
});

Deno.test("a message that is unused is found", () => {
  const messages = { "a.named": "", "tile.green": "", "a.forgotten": "" };
  assert.deepEqual(unused(messages, 't("a.named"); t(`tile.${colour}`); `${a}.${b}`; `a${b}`'), ["a.forgotten"]);
});

Deno.test("a translation that strays from the English is found", () => {
  const english = { same: "<b>{who}</b>", renamed: "{n, plural, other {<link>{who}</link>}}", lost: "Lost" };
  assert.deepEqual(mistranslated(english, { same: "¡{who}!", renamed: "{n} {quien}", extra: "Más" }), [
    "renamed must take: <link>, n, who",
    "lost is missing",
    "extra is not in the English",
  ]);
});

Deno.test("a translation that translates a branch's name, or shows the server's English, is found", () => {
  const english = { whose: "{kind, select, team {Ours} other {Mine}}", full: "{game} seats {most}" };
  assert.deepEqual(
    mistranslated(english, { whose: "{kind, select, equipo {Nuestro} other {Mío}}", full: "{game}: {most}" }, true),
    ["whose has a branch that the English never has, kind: equipo", "full must take: most"],
  );
});
