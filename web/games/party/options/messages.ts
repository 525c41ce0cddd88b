import { catalogue } from "../../../locales/catalogue.ts";
import english from "../locales/en/options.ts";

export const { t } = catalogue(english);
