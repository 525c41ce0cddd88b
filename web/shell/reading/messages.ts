import { catalogue } from "../../locales/catalogue.ts";
import english from "../../locales/en/reading.ts";

export const { t } = catalogue(english);
