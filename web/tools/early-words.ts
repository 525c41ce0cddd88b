/** What is said before the client runs, or if it cannot. The build words it, since no catalogue is there to. */

import { catalogue } from "../locales/catalogue.ts";
import boot from "../locales/en/boot.ts";
import page from "../locales/en/document.ts";
import { messagesOf } from "./languages.ts";
import { TARGETS } from "./targets.ts";

const area = (name: string, language: string) =>
  messagesOf(new URL(`../locales/en/${name}.ts`, import.meta.url), language);

/** For boot.js. */
export async function bootNotices(language: string): Promise<Record<string, [title: string, advice: string]>> {
  const { safari, chrome, firefox } = TARGETS;
  const { t } = catalogue(await area("boot", language) as typeof boot);
  return {
    tooOld: [t("tooOld"), t("tooOld.advice", { safari, chrome, firefox })],
    notLoaded: [t("notLoaded"), t("notLoaded.advice")],
  };
}

/** For index.html and the manifest. */
export async function documentWords(language: string): Promise<Record<string, string>> {
  const { t } = catalogue(await area("document", language) as typeof page);
  const { locale } = await area("language", language);
  return { locale, description: t("description"), noscript: t("noscript") };
}
