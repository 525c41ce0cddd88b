import { catalogue } from "../../../locales/catalogue.ts";
import english from "../locales/en/desk.ts";

export const { t, rich } = catalogue(english);
