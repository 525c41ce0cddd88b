import { catalogue } from "../../../locales/catalogue.ts";
import english from "../locales/en/rules.ts";

export const { t, rich } = catalogue(english);
