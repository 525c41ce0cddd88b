import { catalogue } from "../../locales/catalogue.ts";
import english from "../../locales/en/puzzle.ts";

export const { t } = catalogue(english, (language) => import(`../../locales/${language}/puzzle.json`));
