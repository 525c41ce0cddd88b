import { formatList, formatNumber } from "../locales/formats.ts";

export { isolate } from "../locales/formats.ts";

/** @deprecated Use a message with a plural. */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}

/** @deprecated Use `listParts`, or give a message the array. */
export function separator(index: number, count: number): string {
  return index === 0 ? "" : index === count - 1 ? " and " : ", ";
}

/** @deprecated Use `formatList`, or give a message the array. */
export const listed = (items: string[]) => formatList(items);
