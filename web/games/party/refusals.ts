import { catalogue } from "../../locales/catalogue.ts";
import type { Mismatches, None } from "../../locales/parameters.ts";
import type { RefusalsOf } from "../../net/refusal-messages.ts";
import { addRefusals } from "../../net/refusal.ts";
import english from "./locales/en/refusals.ts";

export type Checked = None<Mismatches<typeof english, RefusalsOf<"party">>>;

addRefusals(catalogue(english));
