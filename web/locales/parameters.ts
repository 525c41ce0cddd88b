/** The parameters that a message needs, read from its English text by the type checker. */

import type { ComponentChildren, VNode } from "preact";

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

/** Anything with a name, such as a player or a team. The name is isolated from the words around it. */
export interface Named {
  name: string;
}

/** What `{value}` takes in plain text. An array becomes a list: "Ana, Ben and Cy". */
export type TextValue = string | number | Named | readonly (string | Named)[];

export type RichValue = TextValue | VNode | readonly (string | Named | VNode)[];

export type Tag = (children: ComponentChildren) => ComponentChildren;

type Use = [name: string, kind: "number" | "date" | "choice" | "value"];

type KindOf<Rest> = Rest extends ` ${"plural" | "selectordinal" | "number"}${string}` ? "number"
  : Rest extends ` ${"date" | "time"}${string}` ? "date"
  : "choice";

type UseAtStart<Text> = Text extends `${infer Head}}${string}`
  ? Head extends `${infer Name},${infer Rest}` ? [Name, KindOf<Rest>] : [Head, "value"]
  : never;

type InWordsAfter<Text, InWords> = Text extends `${string}}${infer Rest}`
  ? InWordsAfter<Rest, InWords extends true ? false : true>
  : InWords;

/** Every brace crosses between words and syntax, so a `{` that is met in words begins a parameter. */
type Uses<Text, InWords = true, Found = never> = Text extends `${infer Before}{${infer After}`
  ? InWordsAfter<Before, InWords> extends true ? Uses<After, false, Found | UseAtStart<After>>
  : Uses<After, true, Found>
  : Found;

type Tags<Text, Found = never> = Text extends `${string}</${infer Name}>${infer Rest}` ? Tags<Rest, Found | Name>
  : Found;

type Values<Found, Value> = {
  [Name in Extract<Found, Use>[0]]: [Name, "number"] extends Found ? number
    : [Name, "date"] extends Found ? number | Date
    : [Name, "choice"] extends Found ? string | boolean | null
    : Value;
};

export type TextParameters<Text> = Values<Uses<Text>, TextValue>;

export type RichParameters<Text> =
  & Values<Uses<Text>, RichValue>
  & { [Name in Exclude<Tags<Text>, typeof STANDARD_TAGS[number] | "verbatim"> & string]: Tag };

/** The arguments after the key: none for a message without parameters. */
export type Arguments<Parameters> = [keyof Parameters] extends [never] ? [] : [parameters: Parameters];

type Unworded<English, Kind, Given> = Kind extends keyof English
  ? Exclude<keyof TextParameters<English[Kind]>, Given> extends never ? never : Kind
  : Kind;

/**
 * Holds a catalogue to the server's table of kinds and their parameters. It gives the kinds with no message, those
 * whose message wants a parameter that is not sent, and the messages for no kind.
 */
export type Mismatches<English, Kinds, Also = never> =
  | { [Kind in keyof Kinds]: Unworded<English, Kind, Extract<Kinds[Kind], string[]>[number] | Also> }[keyof Kinds]
  | Exclude<keyof English, keyof Kinds>;

/** Fails the type check, and names the kinds at fault, unless there are none. */
export type None<Faults extends never> = Faults;
