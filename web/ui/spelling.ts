import type { LanguageView } from "../protocol.ts";
import { typingOf, wordLanguage } from "./language.ts";

/** The alphabet's capitals in any text, spelt as the server would: in English, "ægis" is AEGIS. */
export function plainLetters(text: string, language: LanguageView = wordLanguage.peek()): string {
  const { respellings } = typingOf(language);
  const isLetter = (character: string) => language.alphabet.includes(character);
  return [...text.normalize("NFKC").toUpperCase()]
    .flatMap((character) => isLetter(character) ? character : [...character.normalize("NFD")])
    .map((part) => isLetter(part) ? part : respellings[part] ?? "")
    .join("");
}

/** What a key types, or "". On a layout of another script, such as Cyrillic, that is the key's Latin letter. */
export function lettersOf({ key, code }: { key: string; code: string }, language = wordLanguage.peek()): string {
  if (!/^\p{L}\p{M}*$|^\p{M}$/u.test(key)) return "";
  const letters = plainLetters(key, language);
  return letters || /\p{Script=Latin}/u.test(key) ? letters : plainLetters(/^Key(.)$/.exec(code)?.[1] ?? "", language);
}
