import { catalogue } from "../locales/catalogue.ts";
import english from "../locales/en/shell.ts";

export const { t, rich } = catalogue(english);
