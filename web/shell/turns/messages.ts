import { catalogue } from "../../locales/catalogue.ts";
import english from "../../locales/en/turns.ts";

export const { t, rich } = catalogue(english);
