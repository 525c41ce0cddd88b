import { catalogue } from "../../../locales/catalogue.ts";
import english from "../locales/en/result.ts";

export const { t, rich } = catalogue(english);
