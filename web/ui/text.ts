/** "1 row", "2 rows". */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en-GB")} ${count === 1 ? one : many}`;
}

/** A name for use in plain text, fenced so that a right-to-left one does not reorder the words around it. */
export function isolate(name: string): string {
  return /^[ -~]*$/.test(name) ? name : `\u2068${name}\u2069`;
}

/** What goes before item `index` in a list of `count`, to read "Ana, Ben and Cy". */
export function separator(index: number, count: number): string {
  return index === 0 ? "" : index === count - 1 ? " and " : ", ";
}

export function listed(items: string[]): string {
  return items.map((item, index) => separator(index, items.length) + item).join("");
}
