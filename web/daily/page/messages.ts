import { catalogue } from "../../locales/catalogue.ts";
import english from "../../locales/en/puzzle.ts";

export const { t } = catalogue(english);
