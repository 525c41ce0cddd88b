import { catalogue } from "../../locales/catalogue.ts";
import english from "../../locales/en/claim.ts";

export const { t, rich } = catalogue(english);
