import type { LanguageView } from "../protocol.ts";
import { wordLanguage } from "./language.ts";

/** Letters that Unicode does not split into a plain one and an accent, as in the server's spelling.json. */
const RESPELLINGS: Record<string, string> = { "Æ": "AE", "Œ": "OE", "Ø": "O", "Ł": "L" };

/** The alphabet's capitals in any text, spelt as the server would: in English, "ægis" is AEGIS. */
export function plainLetters(text: string, language: LanguageView = wordLanguage.peek()): string {
  const isLetter = (character: string) => language.alphabet.includes(character);
  return [...text.normalize("NFKC").toUpperCase()]
    .flatMap((character) => isLetter(character) ? character : [...character.normalize("NFD")])
    .map((part) => isLetter(part) ? part : RESPELLINGS[part] ?? "")
    .join("");
}

/** What a key types, or "". On a layout of another script, such as Cyrillic, that is the key's Latin letter. */
export function lettersOf({ key, code }: { key: string; code: string }, language = wordLanguage.peek()): string {
  if (!/^\p{L}\p{M}*$|^\p{M}$/u.test(key)) return "";
  const letters = plainLetters(key, language);
  return letters || /\p{Script=Latin}/u.test(key) ? letters : plainLetters(/^Key(.)$/.exec(code)?.[1] ?? "", language);
}
