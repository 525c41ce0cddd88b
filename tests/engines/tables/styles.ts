import postcss, { type Declaration } from "postcss";
import parseValue from "postcss-value-parser";
import { type Feature, lacking, lookUp } from "./support.ts";

const UNITS = /^(|%|px|r?em|ex|ch|vw|vh|vmin|vmax|cm|mm|in|pt|deg|turn|rad|m?s|fr|dppx)$/;
/** A browser that ignores these only looks or scrolls a little differently. */
const OPTIONAL = [
  "::backdrop",
  ":focus-visible", // the browser draws its own ring
  "accent-color",
  "contain",
  "font-family: ui-monospace",
  "forced-color-adjust",
  "forced-colors",
  "overflow-wrap: anywhere", // the page has break-word throughout
  "overscroll-behavior",
  "resize",
  "scrollbar-color",
  "scrollbar-gutter",
  "scrollbar-width",
  "text-wrap",
];

export function styleFaults(css: string): string[] {
  const faults: string[] = [];
  function need(name: string, feature?: Feature, prefixes?: string[]) {
    const browsers = lacking(feature, prefixes);
    if (browsers.length && !OPTIONAL.includes(name)) faults.push(`${name} is not in ${browsers.join(", ")}`);
  }

  function checkDeclaration({ prop, value, parent }: Declaration) {
    if (OPTIONAL.includes(prop) || /^-[a-z]/.test(prop) || parent?.type !== "rule") return;
    const property = lookUp(`css.properties.${prop}`);
    need(prop, property, ["-webkit-", "-moz-"].filter((prefix) => parent.some((each) => isNamed(each, prefix + prop))));
    parseValue(value).walk((node) => {
      if (node.type === "function") need(`${node.value}()`, cssFunction(node.value));
      if (node.type !== "word") return;
      const amount = parseValue.unit(node.value);
      if (amount && !UNITS.test(amount.unit)) faults.push(`the unit ${amount.unit} is not in every target`);
      // A pointer's shape means nothing on a phone, and a prefixed property has no table of values.
      if (!amount && prop !== "cursor" && !lacking(property).length) {
        need(`${prop}: ${node.value}`, property?.[node.value], value === "fit-content" ? ["-moz-"] : []);
      }
    });
  }

  postcss.parse(css).walk((node) => {
    if (node.type === "decl") checkDeclaration(node);
    if (node.type !== "rule" && node.type !== "atrule") return;
    if (node.parent?.type === "rule") need("nesting", lookUp("css.selectors.nesting"));
    if (node.type === "rule") {
      for (const [whole, name] of node.selector.matchAll(/::?([a-z][\w-]*)/g)) {
        need(whole, lookUp(`css.selectors.${name}`));
      }
      if (/:nth[^)]* of\b/.test(node.selector)) need(":nth-child(of)", lookUp("css.selectors.nth-child.of_syntax"));
    } else {
      need(`@${node.name}`, lookUp(`css.at-rules.${node.name}`));
      if (node.name !== "media") return;
      if (/[<>]/.test(node.params)) need("a media range", lookUp("css.at-rules.media.range_syntax"));
      for (const [, name] of node.params.matchAll(/\(([\w-]+)/g)) need(name, lookUp(`css.at-rules.media.${name}`));
    }
  });
  return faults;
}

function isNamed(node: postcss.ChildNode, name: string): boolean {
  return node.type === "decl" && node.prop === name;
}

function cssFunction(name: string): Feature | undefined {
  const kinds = ["", "color.", "gradient.", "image.", "easing-function.", "basic-shape.", "transform-function."];
  return kinds.map((kind) => name && lookUp(`css.types.${kind}${name}`)).find(Boolean) || undefined;
}
