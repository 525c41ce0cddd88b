/** Letters that Unicode does not split into a plain one and an accent. The server has the same table. */
const UNSPLIT: Record<string, string> = { "Æ": "AE", "Œ": "OE", "Ø": "O", "Ł": "L" };

/** The capitals from A to Z in any text, spelt as the server would: "ægis" is AEGIS. */
export function plainLetters(text: string): string {
  return text.normalize("NFKD").toUpperCase().replace(/[^A-Z]/g, (other) => UNSPLIT[other] ?? "");
}

/** What a key types, or "". On a layout of another script, such as Cyrillic, that is the key's Latin letter. */
export function lettersOf({ key, code }: { key: string; code: string }): string {
  if (!/^\p{L}\p{M}*$|^\p{M}$/u.test(key)) return "";
  if (/\p{Script=Latin}/u.test(key)) return plainLetters(key);
  return /^Key([A-Z])$/.exec(code)?.[1] ?? "";
}
