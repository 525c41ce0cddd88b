// Prints, as JSON, each language's faults and messages. scripts/client/languages.py runs it.

/// <reference lib="deno.ns" />
import { counterpart, filesOf, LISTED, pathOf, read } from "./languages.ts";
import { mistranslated } from "./messages.ts";

async function report(language: string) {
  const areas = new Set([...filesOf("en"), ...filesOf(language)].map((file) => counterpart(file, "en").href));
  return await Promise.all(
    [...areas].sort().map(async (area) => {
      const file = counterpart(new URL(area), language);
      const [english, messages] = await Promise.all([read(new URL(area)), read(file)]);
      const faults = language === "en" ? [] : mistranslated(english, messages, area.endsWith("refusals.ts"));
      return { path: pathOf(file), messages, faults };
    }),
  );
}

const languages = Deno.args.length > 0 ? Deno.args : LISTED;
console.log(JSON.stringify(Object.fromEntries(await Promise.all(languages.map(async (it) => [it, await report(it)])))));
