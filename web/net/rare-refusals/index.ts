/** The words for most refusals, fetched with the first of them. */

import { catalogue } from "../../locales/catalogue.ts";
import english from "../../locales/en/refusals.ts";
import type { Mismatches, None } from "../../locales/parameters.ts";
import type { GameName, RefusalKindParams } from "../../protocol.ts";
import type { CommonKind, RefusalsOf } from "../refusal-messages.ts";
import { addRefusals } from "../refusal.ts";

type Rare = Omit<RefusalKindParams, CommonKind | keyof RefusalsOf<GameName>>;
export type Checked = None<Mismatches<typeof english, Rare>>;

addRefusals(catalogue(english));
