/** Turns a file of ICU messages into the typed functions that word them. */

import type { MessageFormatElement } from "@formatjs/icu-messageformat-parser";
import { IntlMessageFormat, MissingValueError } from "intl-messageformat";
import { type ComponentChildren, Fragment, h, isValidElement, type VNode } from "preact";
import { isolate, listParts } from "./formats.ts";
import { locale } from "./language.ts";
import { type Packed, unpack } from "./packed.ts";
import type { Arguments, Named, RichParameters, Tag, TextParameters } from "./parameters.ts";

export type Messages = Record<string, string>;
type Given = Record<string, unknown>;
/** Where it can, the build writes the message itself in place of its key. */
type KeyOrMessage = string | Packed;

export interface Catalogue<English extends Messages> {
  /** A message as plain text, without its tags. */
  t<Key extends keyof English>(key: Key, ...parameters: Arguments<TextParameters<English[Key]>>): string;
  /** A message as elements. */
  rich<Key extends keyof English>(key: Key, ...parameters: Arguments<RichParameters<English[Key]>>): VNode;
  /** A message whose key came from the server, or undefined if this page is too old to word it. */
  lookUp(key: string, parameters: object): string | undefined;
  lookUpRich(key: string, parameters: object): VNode | undefined;
}

/** It is given the English, for its types. In another language's client, the build has swapped that file for its own. */
export function catalogue<English extends Messages>(messages: English): Catalogue<English> {
  const parsed = new Map<string, IntlMessageFormat>();

  function format(key: KeyOrMessage, given: Given, convert: (value: unknown) => unknown, tag: (name: string) => Tag) {
    const id = JSON.stringify(key);
    if (!parsed.has(id)) parsed.set(id, parse(typeof key === "string" ? messages[key] : key));
    const message = parsed.get(id)!;
    const values: Given = {};
    for (const name of tagsIn(message.getAst())) values[name] = tag(name);
    for (const name in given) values[name] = convert(given[name]);
    return message.formatToParts<unknown>(values).map((part) => part.value);
  }

  const t = (key: KeyOrMessage, given: Given = {}) => format(key, given, asText, () => (words) => words).join("");
  const rich = (key: KeyOrMessage, given: Given = {}) => group(format(key, given, asElement, standardTag));

  const ifKnown = <Worded>(word: (key: string, given: Given) => Worded) => (key: string, given: Given) => {
    try {
      return Object.keys(messages).includes(key) ? word(key, given) : undefined;
    } catch (error) {
      // Another release of the server may send other parameters.
      if (!(error instanceof MissingValueError)) throw error;
    }
  };

  return { t, rich, lookUp: ifKnown(t), lookUpRich: ifKnown(rich) } as unknown as Catalogue<English>;
}

/** A message with none of these is plain text. */
export const SYNTAX = /[{<'\n]/;

/**
 * A long message may be wrapped: a line break with its indent is one space, or nothing beside a block's tag.
 * The build parses every message, so that the page needs no parser.
 */
export function parse(text: string | Packed): IntlMessageFormat {
  if (typeof text !== "string") return new IntlMessageFormat(unpack(text), locale);
  if (!SYNTAX.test(text)) return new IntlMessageFormat([{ type: 0, value: text }], locale);
  const unwrapped = text.replace(/^\n\s*|\n\s*$/g, "").replace(/\s*\n\s*/g, " ");
  return new IntlMessageFormat(unwrapped.replace(/ ?(<\/?(?:p|h\d|ul|ol|li)>) ?/g, "$1"), locale);
}

function tagsIn(elements: MessageFormatElement[]): string[] {
  return elements.flatMap((element) => {
    if ("children" in element) return [element.value, ...tagsIn(element.children)];
    return "options" in element ? Object.values(element.options).flatMap(({ value }) => tagsIn(value)) : [];
  });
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
