/** Writes a message into the call that names it, so that its key is not sent and it is fetched only with that code. */

/// <reference lib="deno.ns" />
import { parse, SYNTAX } from "../locales/catalogue.ts";
import { pack, type Packed } from "../locales/packed.ts";
import { filesOf, messagesOf, pathOf, sourcesIn } from "./languages.ts";
import { unused } from "./messages.ts";

/** A message of plain text is left as a string. */
export function compiled(text: string): string | Packed {
  const packed = pack(parse(text).getAst());
  return SYNTAX.test(text) ? packed : text;
}

/** `t("key")` and `rich("key", …)` with the messages in place of their keys. Any other use of a key is left alone. */
export function inlined(source: string, messages: Record<string, string | Packed>): string {
  return source.replace(/(?<![\w.$])(t|rich)\("([\w.]+)"([,)])/g, (call, name, key, end) => {
    if (!Object.hasOwn(messages, key)) return call;
    const message = messages[key];
    if (typeof message !== "string") return `${name}(${JSON.stringify(message)}${end}`;
    return name === "t" && end === ")" ? `(${JSON.stringify(message)})` : `${name}(${JSON.stringify([message])}${end}`;
  });
}

/** The modules that a source imports, each with the names that it takes. */
function importsOf(url: string, source: string): Map<string, string[]> {
  const imports = [...source.matchAll(/^import ([^;]+) from "(\.[^"]+)";/gm)];
  return new Map(imports.map(([, names, path]) => [new URL(path, url).href, names.split(/\s*[{},]\s*/)]));
}

/** The client's modules in this language, by their URLs: those that hold messages, and those that call for them. */
export async function modulesIn(language: string): Promise<Map<string, string>> {
  const files = [...sourcesIn()].filter((file) => !/(^|\/)(locales|tools)\//.test(pathOf(file)));
  const sources = new Map(files.map((file) => [file.href, Deno.readTextFileSync(file)]));
  const imports = [...sources].map(([url, source]) => ({ url, from: importsOf(url, source) }));
  const modules = new Map<string, string>();

  for (const english of filesOf("en")) {
    const texts = await messagesOf(english, language);
    const messages = Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, compiled(text)]));
    const catalogue = imports.find(({ from }) => from.has(english.href))?.url ?? "";
    const users = imports.filter(({ from }) => from.has(catalogue));
    const current = (url: string) => modules.get(url) ?? sources.get(url) ?? "";
    const keysUnused = () => unused(texts, [catalogue, ...users.map(({ url }) => url)].map(current).join("\n"));

    const onlyLookedUp = keysUnused();
    for (const { url, from } of users) {
      // A source whose `t` comes from one area and whose `rich` from another is left as it is.
      const givers = [...from].filter(([, names]) => names.includes("t") || names.includes("rich"));
      if (givers.length === 1 && givers[0][0] === catalogue) modules.set(url, inlined(current(url), messages));
    }
    for (const key of keysUnused()) {
      // A key with no dot may also be the value of a variable, as in `t(option)`.
      if (key.includes(".") && !onlyLookedUp.includes(key)) delete messages[key];
    }
    modules.set(english.href, `export default ${JSON.stringify(messages)}`);
  }
  return modules;
}
