import { catalogue } from "../../../locales/catalogue.ts";
import english from "../locales/en/briefing.ts";

export const { t, rich } = catalogue(english, (language) => import(`../locales/${language}/briefing.json`));
