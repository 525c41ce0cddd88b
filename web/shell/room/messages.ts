import { catalogue } from "../../locales/catalogue.ts";
import english from "../../locales/en/room.ts";

export const { t, rich } = catalogue(english);
