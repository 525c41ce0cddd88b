/** The language of the words that are played, which need not be the page's own. */

import { signal } from "@preact/signals";
import type { LanguageView } from "../protocol.ts";

/** Set by the `Room` that is open, before its first view is drawn. */
export const wordLanguage = signal<LanguageView>({ code: "", alphabet: "", word_length: 0, agents: "" });

const LAYOUTS: Record<string, string> = {
  es: "QWERTYUIOP ASDFGHJKLÑ ZXCVBNM",
  fr: "AZERTYUIOP QSDFGHJKLM WXCVBN",
};
const QWERTY = "QWERTYUIOP ASDFGHJKL ZXCVBNM";

/** The rows of on-screen keys. The last leaves room for Enter and Delete. Letters that a layout lacks go on top. */
export function keysOf({ code, alphabet }: LanguageView): string[] {
  const layout = LAYOUTS[code] ?? QWERTY;
  const others = [...alphabet].filter((letter) => !layout.includes(letter)).join("");
  return [others, ...layout.split(" ")].filter(Boolean);
}
