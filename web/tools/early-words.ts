/** What is said before the client runs, or if it cannot. The build words it, since no catalogue is there to. */

import { catalogue } from "../locales/catalogue.ts";
import boot from "../locales/en/boot.ts";
import page from "../locales/en/document.ts";
import worker from "../locales/en/service-worker.ts";
import type { Words } from "../service-worker/words.ts";
import { filesOf, messagesOf, pathOf } from "./languages.ts";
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

/** For the service worker, which is too small to carry a catalogue. */
export async function workerWords(language: string): Promise<Words> {
  const { t } = catalogue(await area("service-worker", language) as typeof worker);
  const [game, room, who, when] = ["{game}", "{room}", "{who}", "{when}"];
  const games: Words["games"] = {};
  for (const file of filesOf("en").sort()) {
    const [, name] = /^games\/(\w+)\/locales\/en\/card\.ts$/.exec(pathOf(file)) ?? [];
    if (name) games[name] = (await messagesOf(file, language)).title;
  }
  return {
    app: t("app"),
    news: {
      turn: [t("turn"), t("turn.text", { game, room })],
      reminder: [t("reminder"), t("reminder.text", { game, room, when })],
      ended: [t("ended"), t("ended.text", { game, room })],
      seat: [t("seat"), t("seat.text", { who, room })],
      ownSeat: [t("ownSeat"), t("ownSeat.text", { room })],
      door: [t("door"), t("door.text", { room })],
    },
    daily: [t("daily"), t("daily.text")],
    offline: [t("offline"), t("offline.text"), t("offline.retry")],
    games,
  };
}

/** For index.html and the manifest. */
export async function documentWords(language: string): Promise<Record<string, string>> {
  const { t } = catalogue(await area("document", language) as typeof page);
  const { locale } = await area("language", language);
  return { locale, description: t("description"), noscript: t("noscript") };
}
