import { catalogue } from "../../../locales/catalogue.ts";
import english from "../locales/en/play.ts";

export const { t, rich } = catalogue(english);
