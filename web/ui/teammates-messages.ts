import { catalogue } from "../locales/catalogue.ts";
import english from "../locales/en/teammates.ts";

export const { t, rich } = catalogue(english);
