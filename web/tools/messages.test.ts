/// <reference lib="deno.ns" />
import assert from "node:assert/strict";
import type { Messages } from "../locales/catalogue.ts";
import { LANGUAGES } from "../locales/language.ts";
import { malformed, mistranslated, unused } from "./messages.ts";

const WEB = new URL("..", import.meta.url);

function* sourcesIn(folder: URL): Generator<[url: string, text: string]> {
  for (const { name, isDirectory } of Deno.readDirSync(folder)) {
    const url = new URL(name, folder);
    if (isDirectory && name !== "node_modules") yield* sourcesIn(new URL(`${url}/`));
    else if (/(?<!\.test)\.tsx?$/.test(name)) yield [url.href, Deno.readTextFileSync(url)];
  }
}

const sources = new Map(sourcesIn(WEB));

function importersOf(module: string): string[] {
  const imports = (url: string, text: string) =>
    [...text.matchAll(/(?:from|import) "(\.[^"]+)"/g)].some(([, path]) => new URL(path, url).href === module);
  return [...sources].filter(([url, text]) => imports(url, text)).map(([url]) => url);
}

const englishFiles = [...sources.keys()].filter((url) => url.includes("/locales/en/"));
assert(englishFiles.length > 0);

for (const url of englishFiles) {
  Deno.test(`${url.slice(WEB.href.length)} parses, is all used and is translated`, async () => {
    const english: Messages = (await import(url)).default;
    assert.deepEqual(malformed(english), []);

    const [module, ...others] = importersOf(url);
    assert(module && others.length === 0, "one module makes it a catalogue");
    const translations = url.replace(/\/en\/([\w-]+)\.ts$/, "/LANGUAGE/$1.json");
    const [, path] = /import\(`(.+?)`/.exec(sources.get(module)!) ?? [];
    assert.equal(new URL(path.replace("${language}", "LANGUAGE"), module).href, translations);

    const users = importersOf(module);
    assert(users.length > 0, `nothing imports ${module}`);
    // The type checker holds these to the server's own lists.
    if (!/\/(refusals|notices)\.ts$/.test(url)) {
      assert.deepEqual(unused(english, [module, ...users].map((user) => sources.get(user)).join("\n")), []);
    }

    for (const language of LANGUAGES.filter((language) => language !== "en")) {
      const translation = JSON.parse(Deno.readTextFileSync(new URL(translations.replace("LANGUAGE", language))));
      assert.deepEqual(mistranslated(english, translation), [], language);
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
