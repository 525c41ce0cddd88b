import { catalogue } from "../../locales/catalogue.ts";
import english from "../../locales/en/sheets.ts";

export const { t, rich } = catalogue(english);
