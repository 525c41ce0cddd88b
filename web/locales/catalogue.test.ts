/// <reference lib="deno.ns" />
import assert from "node:assert/strict";
import { type ComponentChildren, Fragment, h, isValidElement, toChildArray } from "preact";
import { catalogue } from "./catalogue.ts";
import type { Mismatches } from "./parameters.ts";

const ENGLISH = {
  "plain": "Start",
  "rows": "{count, plural, =0 {No rows} one {# row} other {# rows}}",
  "turn": "{mine, select, true {Yours} other {{who}’s, after {count, plural, one {{last}} other {# more}}}}",
  "waiting": "Waiting for {who}",
  "link": "<b>{who}</b> has <link>rules for <verbatim>CRANE</verbatim></link>",
  "page": `
    <h2>A round</h2>
    <p>
      One hides <b>a word</b>
      and the rest hunt.
    </p>
  `,
} as const;

const { t, rich, lookUp } = catalogue(ENGLISH);
const [ana, ben, dana] = [{ name: "Ana" }, { name: "<b>{Ben}</b>" }, { name: "דנה" }];

/** Elements in square brackets, so that they cannot be mistaken for text. */
function outline(children: ComponentChildren): string {
  return toChildArray(children).map((child) => {
    if (!isValidElement(child)) return child;
    const inside = outline(child.props.children);
    return child.type === Fragment ? inside : `[${child.type}:${inside}]`;
  }).join("");
}

Deno.test("plurals, choices and lists are worded", () => {
  assert.deepEqual([0, 1, 1234].map((count) => t("rows", { count })), ["No rows", "1 row", "1,234 rows"]);
  assert.deepEqual(t("turn", { mine: true, who: ana, count: 1, last: "Cy" }), "Yours");
  assert.deepEqual(t("turn", { mine: false, who: ana, count: 1, last: "Cy" }), "Ana’s, after Cy");
  assert.deepEqual(t("waiting", { who: [ana, "Bo", "Cy"] }), "Waiting for Ana, Bo and Cy");
});

Deno.test("a name stays text, and is isolated", () => {
  assert.deepEqual(t("waiting", { who: ben }), "Waiting for <b>{Ben}</b>");
  assert.deepEqual(t("waiting", { who: dana }), "Waiting for \u2068דנה\u2069");
  assert.deepEqual(t("waiting", { who: dana.name }), "Waiting for \u2068דנה\u2069");
  assert.deepEqual(outline(rich("waiting", { who: [ben, dana] })), "Waiting for [bdi:<b>{Ben}</b>] and [bdi:דנה]");
});

Deno.test("tags become elements, or are dropped from plain text", () => {
  const link = (words: ComponentChildren) => h("a", null, words);
  assert.deepEqual(outline(rich("link", { who: h("img", null), link })), "[b:[img:]] has [a:rules for [bdi:CRANE]]");
  assert.deepEqual(t("link", { who: ana }), "Ana has rules for CRANE");
  assert.deepEqual(outline(rich("page")), "[h2:A round][p:One hides [b:a word] and the rest hunt.]");
});

Deno.test("a key from the server may be unknown", () => {
  assert.deepEqual([lookUp("rows", { count: 2 }), lookUp("toString", {})], ["2 rows", undefined]);
  assert.equal(lookUp("rows", { renamed: 2 }), undefined);
});

/** Never run: the type check fails if any of these is accepted. */
export function mistakes() {
  // @ts-expect-error: no such key
  t("plane");
  // @ts-expect-error: no parameters given
  t("rows");
  // @ts-expect-error: a plural needs a number
  t("rows", { count: "2" });
  // @ts-expect-error: an extra parameter
  t("rows", { count: 2, who: ana });
  // @ts-expect-error: this message has no parameters
  t("plain", { count: 2 });
  // @ts-expect-error: a parameter inside a branch is missing
  t("turn", { mine: true, who: ana, count: 1 });
  // @ts-expect-error: plain text cannot hold an element
  t("waiting", { who: h("b", null) });
  // @ts-expect-error: a tag of the message's own is missing
  rich("link", { who: ana });
}

type English = { fine: "{a}"; greedy: "{a} {b}"; spare: "Spare" };
type Kinds = { fine: ["a", "b"]; greedy: ["a"]; added: [] };

/** The type check fails unless these are exactly the kinds that do not match. */
export const MISMATCHES: Record<Mismatches<English, Kinds>, true> = { greedy: true, spare: true, added: true };
