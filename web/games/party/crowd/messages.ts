import { catalogue } from "../../../locales/catalogue.ts";
import english from "../locales/en/crowd.ts";

export const { t, rich } = catalogue(english);
