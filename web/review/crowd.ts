/** How a game of many sides is shown without holding anyone up as last. */

import { locale } from "../locales/language.ts";
import type { Named } from "../locales/parameters.ts";

const MOST_SHOWN = 5;

/** There are too many sides to show each of them. */
export function isCrowd(sides: readonly unknown[]): boolean {
  return sides.length > MOST_SHOWN;
}

/** Those of a crowd who may be named in order: a few of the upper half, and nobody who is level with the last. */
export function front<Item>(bestFirst: Item[], measure: (item: Item) => number): Item[] {
  const last = bestFirst.at(-1);
  return bestFirst.slice(0, Math.min(MOST_SHOWN, Math.ceil(bestFirst.length / 2)))
    .filter((item) => measure(item) !== measure(last!));
}

export function byName<Item extends Named>(items: Item[]): Item[] {
  const { compare } = new Intl.Collator(locale, { numeric: true });
  return [...items].sort((a, b) => compare(a.name, b.name));
}

export function ownFirst<Item>(items: Item[], isOwn: (item: Item) => boolean): Item[] {
  return [...items.filter(isOwn), ...items.filter((item) => !isOwn(item))];
}
