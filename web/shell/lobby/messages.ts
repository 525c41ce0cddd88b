import { catalogue } from "../../locales/catalogue.ts";
import english from "../../locales/en/lobby.ts";

export const { t, rich } = catalogue(english);
