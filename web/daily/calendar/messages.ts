import { catalogue } from "../../locales/catalogue.ts";
import english from "../../locales/en/calendar.ts";

export const { t } = catalogue(english);
