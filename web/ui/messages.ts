import { catalogue } from "../locales/catalogue.ts";
import english from "../locales/en/ui.ts";

export const { t, rich } = catalogue(english);
