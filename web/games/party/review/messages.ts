import { catalogue } from "../../../locales/catalogue.ts";
import english from "../locales/en/review.ts";

export const { t, rich } = catalogue(english);
