// MDN's compatibility tables, read for the client's targets.

import tables from "@mdn/browser-compat-data" with { type: "json" };
import { TARGETS } from "../../../web/tools/targets.ts";

interface Support {
  version_added: string | false;
  prefix?: string;
  alternative_name?: string;
  flags?: unknown;
}

export type Feature = { __compat?: { support: Record<string, Support | Support[]> } } & { [part: string]: Feature };

export function lookUp(path: string): Feature | undefined {
  return path.split(".").reduce<Feature | undefined>((table, part) => table?.[part], tables as unknown as Feature);
}

/** The targets that lack a feature. `prefixes` are those under which it is also written. */
export function lacking(feature: Feature | undefined, prefixes: string[] = []): string[] {
  const support = feature?.__compat?.support;
  if (!support) return [];
  return Object.entries(TARGETS).filter(([browser, version]) =>
    ![support[browser === "ios" ? "safari_ios" : browser]].flat().some((each) =>
      !each.flags && !each.alternative_name && (!each.prefix || prefixes.includes(each.prefix)) &&
      parseFloat(`${each.version_added}`.replace("≤", "")) <= version
    )
  ).map(([browser, version]) => `${browser} ${version}`);
}
