import { catalogue } from "../locales/catalogue.ts";
import english from "../locales/en/loading.ts";

export const { t } = catalogue(english);
