/** The page's own language. The build makes a client for each, and the server sends the reader's. */

import about from "./en/language.ts";

export const language: string = about.code;

/** What `Intl` and the `lang` attribute are given. */
export const locale: string = about.locale;

/** A language's name in that language, which is how its readers find it. */
export function ownNameOf(code: string): string {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code)!;
  return name[0].toUpperCase() + name.slice(1);
}

/** A language's name in the page's, as it stands inside a sentence. */
export function nameOf(code: string): string {
  return new Intl.DisplayNames(locale, { type: "language" }).of(code)!;
}
