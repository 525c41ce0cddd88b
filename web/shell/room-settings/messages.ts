import { catalogue } from "../../locales/catalogue.ts";
import english from "../../locales/en/room-settings.ts";

export const { t, rich } = catalogue(english);
