/** The language of the words that are played, which need not be the page's own. */

import { signal } from "@preact/signals";
import type { LanguageView } from "../protocol.ts";

/** Set by the `Room` that is open, before its first view is drawn. */
export const wordLanguage = signal<LanguageView>({ code: "", alphabet: "", word_length: 0 });

interface Typing {
  /** The rows of on-screen keys. The last needs room for Enter and Delete. */
  keys: string[];
  /** Foreign letters that Unicode does not split into a plain one and an accent, as in the server's spelling.json. */
  respellings: Record<string, string>;
}

const TYPING: Record<string, Typing> = {
  en: { keys: ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"], respellings: { "Æ": "AE", "Œ": "OE", "Ø": "O", "Ł": "L" } },
};

/** A language with no line above gets its alphabet in order. */
export function typingOf({ code, alphabet }: LanguageView): Typing {
  if (code in TYPING) return TYPING[code];
  const letters = [...alphabet];
  const across = Math.ceil(letters.length / 3) + 1;
  return { keys: [0, 1, 2].map((row) => letters.slice(row * across, (row + 1) * across).join("")), respellings: {} };
}
