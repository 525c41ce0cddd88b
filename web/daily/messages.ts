import { catalogue } from "../locales/catalogue.ts";
import english from "../locales/en/today.ts";

export const { t } = catalogue(english);
