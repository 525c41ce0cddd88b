/** A parsed message in a short form, which the build writes and the page reads. */

import type { MessageFormatElement } from "@formatjs/icu-messageformat-parser";

/** Text, a parameter as `[name, type, content]`, or any rarer element as it is. */
export type Packed = (string | [string, number?, (Packed | Record<string, Packed>)?] | MessageFormatElement)[];

const mapValues = <From, To>(record: Record<string, From>, change: (value: From) => To) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));

// The numbers are the parser's `TYPE`, whose names would lengthen the page.
export function pack(elements: MessageFormatElement[]): Packed {
  return elements.map((element) => {
    if (element.type === 0) return element.value;
    if (element.type === 1) return [element.value];
    if (element.type === 2 && !element.style) return [element.value, 2];
    if (element.type === 8) return [element.value, 8, pack(element.children)];
    if (element.type === 5 || (element.type === 6 && element.pluralType === "cardinal" && !element.offset)) {
      return [element.value, element.type, mapValues(element.options, ({ value }) => pack(value))];
    }
    return element;
  });
}

export function unpack(packed: Packed): MessageFormatElement[] {
  return packed.map((element) => {
    if (typeof element === "string") return { type: 0, value: element };
    if (!Array.isArray(element)) return element;
    const [value, type = 1, content] = element;
    if (Array.isArray(content)) return { type, value, children: unpack(content) };
    return { type, value, ...content && { options: mapValues(content, (branch) => ({ value: unpack(branch) })) } };
  }) as MessageFormatElement[];
}
