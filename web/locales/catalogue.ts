/** Turns a file of ICU messages into the typed functions that word them. */

import { IntlMessageFormat, MissingValueError } from "intl-messageformat";
import { type ComponentChildren, Fragment, h, isValidElement, type VNode } from "preact";
import { isolate, listParts } from "./formats.ts";
import { language, locale } from "./language.ts";
import type { Arguments, Named, RichParameters, Tag, TextParameters } from "./parameters.ts";

/** The tags that stand for the HTML element of the same name. */
export const STANDARD_TAGS = [
  "b",
  "i",
  "em",
  "strong",
  "small",
  "kbd",
  "code",
  "p",
  "h2",
  "h3",
  "ul",
  "ol",
  "li",
] as const;

export type Messages = Record<string, string>;
type Given = Record<string, unknown>;

export interface Catalogue<English extends Messages> {
  /** A message as plain text, without its tags. */
  t<Key extends keyof English>(key: Key, ...parameters: Arguments<TextParameters<English[Key]>>): string;
  /** A message as elements. */
  rich<Key extends keyof English>(key: Key, ...parameters: Arguments<RichParameters<English[Key]>>): VNode;
  /** A message whose key came from the server, or undefined if this page is too old to word it. */
  lookUp(key: string, parameters: object): string | undefined;
  lookUpRich(key: string, parameters: object): VNode | undefined;
}

const loading: Promise<unknown>[] = [];

/** Settles once every catalogue that has been imported so far is in the page's language. */
export function translationsLoaded(): Promise<unknown> {
  return Promise.all(loading);
}

export function catalogue<English extends Messages>(
  english: English,
  translation: (language: string) => Promise<{ default: Messages }>,
  wanted: string = language,
): Catalogue<English> {
  let messages: Messages = english;
  const parsed = new Map<string, IntlMessageFormat>();
  if (wanted !== "en") {
    // If the translation cannot be fetched, English is better than no page.
    loading.push(translation(wanted).then((file) => messages = { ...english, ...file.default }, console.error));
  }

  function format(key: string, given: Given, convert: (value: unknown) => unknown, tag: (name: string) => Tag) {
    const text = messages[key];
    if (!parsed.has(text)) parsed.set(text, parse(text));
    const values: Given = {};
    for (const [, name] of text.matchAll(/<\/(\w+)>/g)) values[name] = tag(name);
    for (const name in given) values[name] = convert(given[name]);
    return parsed.get(text)!.formatToParts<unknown>(values).map((part) => part.value);
  }

  const t = (key: string, given: Given = {}) => format(key, given, asText, () => (words) => words).join("");
  const rich = (key: string, given: Given = {}) => group(format(key, given, asElement, standardTag));

  const ifKnown = <Worded>(word: (key: string, given: Given) => Worded) => (key: string, given: Given) => {
    try {
      return Object.keys(english).includes(key) ? word(key, given) : undefined;
    } catch (error) {
      // Another release of the server may send other parameters.
      if (!(error instanceof MissingValueError)) throw error;
    }
  };

  return { t, rich, lookUp: ifKnown(t), lookUpRich: ifKnown(rich) } as unknown as Catalogue<English>;
}

/** A long message may be wrapped: a line break with its indent is one space, or nothing beside a block's tag. */
export function parse(text: string): IntlMessageFormat {
  const unwrapped = text.replace(/^\n\s*|\n\s*$/g, "").replace(/\s*\n\s*/g, " ");
  return new IntlMessageFormat(unwrapped.replace(/ ?(<\/?(?:p|h\d|ul|ol|li)>) ?/g, "$1"), locale);
}

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

function isNamed(value: unknown): value is Named {
  return typeof value === "object" && value !== null && "name" in value;
}

function asText(value: unknown): unknown {
  if (Array.isArray(value)) return listParts(value).map(asText).join("");
  if (isNamed(value)) return isolate(value.name);
  return typeof value === "string" && RIGHT_TO_LEFT.test(value) ? isolate(value) : value;
}

function asElement(value: unknown): unknown {
  if (Array.isArray(value)) return group(listParts(value).map(asElement));
  if (isValidElement(value)) return value;
  return isNamed(value) ? verbatim(value.name) : asText(value);
}

function group(parts: unknown[]): VNode {
  return h(Fragment, null, ...parts as ComponentChildren[]);
}

function verbatim(children: ComponentChildren): ComponentChildren {
  return h("bdi", { translate: false }, children);
}

function standardTag(name: string): Tag {
  return name === "verbatim" ? verbatim : (children) => h(name, null, children);
}
