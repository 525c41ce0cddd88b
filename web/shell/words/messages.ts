import { catalogue } from "../../locales/catalogue.ts";
import english from "../../locales/en/words.ts";

export const { t } = catalogue(english);
