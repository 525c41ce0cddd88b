import { catalogue } from "./locales/catalogue.ts";
import english from "./locales/en/main.ts";

export const { t } = catalogue(english);
