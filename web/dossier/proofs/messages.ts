import { catalogue } from "../../locales/catalogue.ts";
import english from "../locales/en/proofs.ts";

export const { t } = catalogue(english);
