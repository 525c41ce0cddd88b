import { catalogue } from "../../../locales/catalogue.ts";
import english from "../locales/en/card.ts";

export const { t } = catalogue(english);
