import { type ComponentChildren, Fragment, isValidElement, toChildArray } from "preact";
import type { Named } from "../locales/parameters.ts";

const NO_LETTER = "[^\\p{L}\\p{N}]";

function namesAndCapitals(people: Named[]): RegExp {
  const longestFirst = people.map(({ name }) => name).sort((a, b) => b.length - a.length);
  const names = longestFirst.map((name) => name.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
  return new RegExp(`(^|${NO_LETTER})(${[...names, "\\p{Lu}+"].join("|")})(?=$|${NO_LETTER})`, "gu");
}

function setApart(text: string, names: Named[]): ComponentChildren {
  // Splitting gives each piece between matches, and then the two groups of the match.
  return text.split(namesAndCapitals(names))
    .map((piece, index) => index % 3 === 2 ? <bdi key={index} translate={false}>{piece}</bdi> : piece);
}

function textOf(children: ComponentChildren): string {
  return toChildArray(children).map((child) => isValidElement(child) ? textOf(child.props.children) : child).join("");
}

/**
 * Sentences that may change while on show, with a space between each. Those from `rich` are left as they are. In a
 * string, `names` and words in capitals are set apart, so that a browser neither translates nor reorders them.
 */
export function Prose({ names = [], children }: { names?: Named[]; children: ComponentChildren }) {
  const sentences = toChildArray(children).filter(Boolean);
  if (sentences.length === 0) return null;
  // A browser's translator swaps the text nodes for its own, which would never be updated. The key replaces them all.
  return (
    <span key={textOf(sentences)}>
      {sentences.map((sentence, index) => (
        <Fragment key={index}>
          {index > 0 && " "}
          {typeof sentence === "string" ? setApart(sentence, names) : sentence}
        </Fragment>
      ))}
    </span>
  );
}
