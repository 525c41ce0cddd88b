/** Lists, numbers and dates in the page's language. */

import { locale } from "./language.ts";

export type ListType = "conjunction" | "disjunction";

/** The items with the words that go between them, which are strings. */
export function listParts<Item>(items: readonly Item[], type: ListType = "conjunction"): (Item | string)[] {
  // The words between may depend on an item's spelling, as Spanish has "e" for "y" before an I.
  const spelling = (item: Item) => typeof item === "string" ? item : (item as { name?: string }).name ?? "";
  return new Intl.ListFormat(locale, { type })
    .formatToParts(items.map((item, index) => `${spelling(item)}\n${index}`))
    .map(({ type, value }) => type === "element" ? items[Number(value.split("\n").pop())] : value);
}

/** "Ana, Ben and Cy", or as a disjunction "Ana, Ben or Cy". */
export function formatList(items: readonly string[], type: ListType = "conjunction"): string {
  return new Intl.ListFormat(locale, { type }).format(items);
}

export function formatNumber(value: number, options?: Intl.NumberFormatOptions): string {
  return value.toLocaleString(locale, options);
}

export function formatDate(when: number | Date, options?: Intl.DateTimeFormatOptions): string {
  return new Intl.DateTimeFormat(locale, options).format(when);
}

/** A name for use in plain text, fenced so that a right-to-left one does not reorder the words around it. */
export function isolate(name: string): string {
  return /^[ -~]*$/.test(name) ? name : `\u2068${name}\u2069`;
}
