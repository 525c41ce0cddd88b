import { catalogue } from "../../locales/catalogue.ts";
import english from "../../locales/en/lobby.ts";

export const { t, rich } = catalogue(english, (language) => import(`../../locales/${language}/lobby.json`));
