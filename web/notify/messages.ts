import { catalogue } from "../locales/catalogue.ts";
import english from "../locales/en/notify.ts";

export const { t, rich } = catalogue(english);
