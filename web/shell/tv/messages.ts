import { catalogue } from "../../locales/catalogue.ts";
import english from "../../locales/en/tv.ts";

export const { t } = catalogue(english);
