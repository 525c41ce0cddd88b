import { catalogue } from "../../locales/catalogue.ts";
import english from "../../locales/en/club.ts";

export const { t } = catalogue(english);
