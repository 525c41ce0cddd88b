import { catalogue } from "../locales/catalogue.ts";
import english from "../locales/en/me.ts";

export const { t, rich } = catalogue(english);
