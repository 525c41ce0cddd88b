import { catalogue } from "../locales/catalogue.ts";
import english from "../locales/en/common-refusals.ts";
import type { Mismatches, None } from "../locales/parameters.ts";
import type { GameName, RefusalKindParams } from "../protocol.ts";

/** The refusals that a game words for itself. */
export type RefusalsOf<Game extends GameName> = {
  [Kind in keyof RefusalKindParams as Kind extends `${Game}.${string}` ? Kind : never]: RefusalKindParams[Kind];
};

export type CommonKind = keyof typeof english;
export type Checked = None<Mismatches<typeof english, Pick<RefusalKindParams, CommonKind>>>;

export const commonRefusals = catalogue(english);
