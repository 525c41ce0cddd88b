// Rewrites the style sheet for browsers without container queries, :has(), color-mix(), dvh or separate transforms.
// The scripts in web/legacy supply what the result needs at run time. Whatever cannot be rewritten is left as it
// is, and fails the check in tests/engines.

import hasPseudo from "css-has-pseudo";
import postcss, { type Declaration, list, type Root, type Rule } from "postcss";
import parseValue from "postcss-value-parser";
import type { Comparison, Containers, Query } from "../legacy/containers.ts";

const TRANSFORMS = ["translate", "rotate", "scale"];
const OPPOSITE: Record<string, string> = { "<": ">", "<=": ">=", ">": "<", ">=": "<=" };

/** `flat` has no nesting left. */
export async function legacyStyles(flat: string): Promise<{ css: string; containers: Containers }> {
  const root = postcss.parse(flat);
  root.walkRules(/:focus-visible/, splitSelectors);
  repeatInContainers(root);
  root.walkDecls(lowerValue);
  root.walkDecls(/^(align|justify|place)-/, lowerAlignment);
  root.walkRules(lowerTransforms);
  await postcss([hasPseudo({ preserve: false })]).process(root, { from: undefined });
  const containers = { selector: lowerContainers(root), queries: lowerQueries(root) };
  return { css: root.toString(), containers };
}

/** One selector that a browser does not know would void the whole list. */
function splitSelectors(rule: Rule): void {
  if (rule.selectors.length > 1) rule.replaceWith(rule.selectors.map((selector) => rule.clone({ selector })));
}

/**
 * Real container units in a variable are measured where it is used, and ours where it is declared. So declare it
 * again inside each inner container, unless some other kind of element sets it too and might be overridden.
 */
function repeatInContainers(root: Root): void {
  const variables = new Map<string, Declaration[]>();
  root.walkDecls(/^--/, (each) => void variables.set(each.prop, [...variables.get(each.prop) ?? [], each]));
  for (const declarations of variables.values()) {
    if (!declarations.some(({ value }) => /\dcq[wh]/.test(value))) continue;
    const rules = declarations.map(({ parent }) => parent as Rule);
    if (new Set(rules.map(subjectOf)).size > 1) continue;
    rules.forEach((rule, index) => {
      const selector = `:where(:is(${rule.selector}) [data-cqw] > *)`;
      rule.after(postcss.rule({ selector }).append(declarations[index].clone()));
    });
  }
}

/** `.b` for `.a > .b[c]`. */
function subjectOf({ selector }: Rule): string {
  return selector.match(/(?:^|[ >])(\.[\w-]+)[^ >]*$/)?.[1] ?? selector;
}

function lowerValue(declaration: Declaration): void {
  const value = parseValue(declaration.value);
  value.walk((node) => {
    if (node.type === "word") {
      node.value = node.value.replace(/^(-?[\d.]+)(cqw|cqh|dvh)$/, "calc($1*var(--$2))");
    } else if (node.type === "function" && node.value === "color-mix") {
      Object.assign(node, { type: "word", value: largerShare(parseValue.stringify(node.nodes)) });
    }
  }, true);
  declaration.value = value.toString();
}

/** Before 15.4, Safari takes `start` and `end` only in grids, which take the longer names as well. */
function lowerAlignment(declaration: Declaration): void {
  declaration.value = declaration.value.replace(/(^| )(start|end)\b/g, "$1flex-$2");
}

/** The colours are variables, so the mix itself is not known until the page is drawn. */
function largerShare(mix: string): string {
  const [first, second] = list.comma(mix).slice(1).map((part) => {
    const [, colour, share] = part.match(/^(.*?)\s*(?:([\d.]+)%)?$/s)!;
    return { colour, share: share ? Number(share) : undefined };
  });
  return (first.share ?? 100 - (second.share ?? 50)) >= 50 ? first.colour : second.colour;
}

/** Each of the three goes through a variable, so that a rule which sets one keeps the others. */
function lowerTransforms(rule: Rule): void {
  const inKeyframes = rule.parent?.type === "atrule" && rule.parent.name === "keyframes";
  const parts = TRANSFORMS.map((name) => `var(--own-${name},)`);
  let found = false;
  rule.walkDecls((declaration) => {
    const { prop, value } = declaration;
    if (prop.startsWith("transition")) declaration.value = value.replace(/\b(translate|rotate|scale)\b/g, "transform");
    if (!TRANSFORMS.includes(prop)) return;
    found = true;
    const none = { translate: "0", rotate: "0deg", scale: "1" }[prop];
    const call = `${prop}(${value === "none" ? none : list.space(value).join(",")})`;
    if (inKeyframes) { // where a variable would jump instead of gliding
      parts[TRANSFORMS.indexOf(prop)] = call;
      declaration.remove();
    } else declaration.assign({ prop: `--own-${prop}`, value: call });
  });
  if (found) rule.append({ prop: "transform", value: parts.join(" ") });
}

/** Returns a selector for every element that may be a container. */
function lowerContainers(root: Root): string {
  const selectors = new Set<string>();
  root.walkDecls(/^container(-type|-name)?$/, (declaration) => {
    const { prop, value } = declaration;
    const [name, type] = prop === "container-type" ? [undefined, value] : list.split(value, ["/"], true);
    const rule = declaration.parent as Rule;
    selectors.add(rule.selector);
    if (name) rule.append({ prop: "--container-name", value: name });
    if (type) rule.append({ prop: "--container-type", value: type });
    // Content must not size its own container. Where `contain` is missing, it at least cannot push it wider.
    if (type === "size") rule.prepend({ prop: "contain", value: "size" });
    if (type?.endsWith("size")) rule.prepend({ prop: "min-width", value: "0" });
    declaration.remove();
  });
  return [...selectors].join();
}

/** A container lists the queries that it meets, by number, in `data-meets`. */
function lowerQueries(root: Root): Query[] {
  const queries: Query[] = [];
  root.walkAtRules("container", (block) => {
    const query = parseQuery(block.params);
    if (!query) return;
    const within = `:where([data-meets~="${queries.push(query) - 1}"] *)`;
    block.walkRules((rule) => {
      rule.selectors = rule.selectors.map((selector) => selector.replace(/::.*|:before$|:after$|$/, `${within}$&`));
    });
    block.assign({ name: "media", params: "all" });
  });
  return queries;
}

function parseQuery(text: string): Query | undefined {
  const [, name, condition] = text.match(/^(?!not\b)([\w-]+)\s*(\(.*)$/) ?? [];
  const anyOf = condition?.split(/\bor\b/).map((option) => option.split(/\band\b/).flatMap(parseFeature));
  if (anyOf?.flat().every(Boolean)) return { name, anyOf: anyOf as Comparison[][] };
}

function parseFeature(text: string): (Comparison | undefined)[] {
  const range = text.replace(/\s/g, "").replace(/^\((.*)\)$/, "$1")
    .replace("orientation:landscape", "aspect-ratio>1").replace("orientation:portrait", "aspect-ratio<=1")
    .replace(/^min-(.*):/, "$1>=").replace(/^max-(.*):/, "$1<=");
  const [, low, lowSign, feature, sign, high] =
    range.match(/^(?:([^<>]+)([<>]=?))?(width|height|aspect-ratio)(?:([<>]=?)([^<>]+))?$/) ?? [];
  if (!low && !high) return [undefined];
  return [[OPPOSITE[lowSign], low], [sign, high]].filter(([, limit]) => limit).map(([sign, limit]) => {
    const [, amount, over = "1", unit] = limit.match(/^([\d.]+)(?:\/([\d.]+))?(px|rem|em|)$/) ?? [];
    return amount ? { feature, sign, amount: Number(amount) / Number(over), unit } as Comparison : undefined;
  });
}
