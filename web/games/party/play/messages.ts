import { type ComponentChildren, h } from "preact";
import { catalogue } from "../../../locales/catalogue.ts";
import english from "../locales/en/play.ts";

export const { t, rich } = catalogue(english);

/** The tag for words that only a screen reader gets. */
export const unseen = (words: ComponentChildren) => h("span", { class: "sr-only" }, words);
