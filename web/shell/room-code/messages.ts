import { catalogue } from "../../locales/catalogue.ts";
import english from "../../locales/en/room-code.ts";

export const { t } = catalogue(english);
