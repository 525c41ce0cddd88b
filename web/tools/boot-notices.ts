/** What boot.js may have to say. It runs where the catalogue cannot, so the build words these in every language. */

import { catalogue, translationsLoaded } from "../locales/catalogue.ts";
import english from "../locales/en/boot.ts";
import { LANGUAGES } from "../locales/language.ts";
import { TARGETS } from "./targets.ts";

const translation = (language: string) => import(`../locales/${language}/boot.json`, { with: { type: "json" } });

export async function bootNotices(): Promise<Record<string, Record<string, [title: string, advice: string]>>> {
  const { safari, chrome, firefox } = TARGETS;
  const catalogues = LANGUAGES.map((language) => ({ language, ...catalogue(english, translation, language) }));
  await translationsLoaded();
  return Object.fromEntries(catalogues.map(({ language, t }) => [language, {
    tooOld: [t("tooOld"), t("tooOld.advice", { safari, chrome, firefox })],
    notLoaded: [t("notLoaded"), t("notLoaded.advice")],
  }]));
}
