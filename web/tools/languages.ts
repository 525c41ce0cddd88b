/** The page's languages, and their files of messages. */

/// <reference lib="deno.ns" />
import type { Messages } from "../locales/catalogue.ts";

/** Readers get these, and the tests fail on whatever one of them lacks. */
export const LISTED = [
  "en",
  "es",
  "fr",
  "pt",
];

const WEB = new URL("..", import.meta.url);

export function* sourcesIn(folder = WEB): Generator<URL> {
  for (const { name, isDirectory } of Deno.readDirSync(folder)) {
    const url = new URL(name, folder);
    if (isDirectory && name !== "node_modules") yield* sourcesIn(new URL(`${url}/`));
    else if (/(?<!\.test)\.tsx?$/.test(name)) yield url;
  }
}

export const pathOf = (file: URL) => file.href.slice(WEB.href.length);

export function filesOf(language: string): URL[] {
  return [...sourcesIn()].filter((file) => pathOf(file).match(/(?:^|\/)locales\/([\w-]+)\//)?.[1] === language);
}

/** The same area's file in another language. */
export function counterpart(file: URL, language: string): URL {
  return new URL(file.href.replace(/[\w-]+(\/[\w-]+\.ts)$/, `${language}$1`));
}

/** A file that has not been written has no messages. */
export async function read(file: URL): Promise<Messages> {
  const exists = await Deno.stat(file).then(() => true, () => false);
  return exists ? (await import(file.href)).default : {};
}

/** An area in this language. English stands in for whatever is not translated yet. */
export async function messagesOf(english: URL, language: string): Promise<Messages> {
  const [messages, translated] = await Promise.all([read(english), read(counterpart(english, language))]);
  return Object.fromEntries(Object.entries(messages).map(([key, text]) => [key, translated[key] ?? text]));
}
