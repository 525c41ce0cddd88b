/** The languages of the client's own words, each with the locale that `Intl` is given. */
const LOCALES = {
  en: "en-GB",
};

export type Language = keyof typeof LOCALES;

export const LANGUAGES = Object.keys(LOCALES) as Language[];

/** The first of these language tags, such as `pt-BR`, that the client speaks. */
export function chooseLanguage<Known extends string>(wanted: readonly string[], known: Known[]): Known | "en" {
  const bare = wanted.map((tag) => tag.split("-")[0].toLowerCase());
  return bare.find((tag): tag is Known => known.includes(tag as Known)) ?? "en";
}

/** The page's language, which lasts until the page is reloaded. */
export const language: Language = chooseLanguage(navigator.languages ?? [], LANGUAGES);

export const locale = LOCALES[language];
