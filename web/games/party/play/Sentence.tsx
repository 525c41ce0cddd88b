import { type ComponentChildren, Fragment, isValidElement, toChildArray } from "preact";

function textOf(children: ComponentChildren): string {
  return toChildArray(children).map((child) => isValidElement(child) ? textOf(child.props.children) : child).join("");
}

/** Sentences that change while they are on show, with a space between each. */
export function Sentences({ of }: { of: ComponentChildren[] }) {
  // A browser's translator swaps the text nodes for its own, which would never be updated. The key replaces them all.
  return (
    <span key={textOf(of)}>
      {of.filter(Boolean).map((sentence, index) => <Fragment key={index}>{index > 0 && " "}{sentence}</Fragment>)}
    </span>
  );
}

/** Plain text in which a browser's translator leaves alone the words in capitals. */
export function Sentence({ text }: { text: string }) {
  return (
    <span key={text}>
      {text.split(/(\p{Lu}{2,})/u).map((part, index) =>
        index % 2 ? <bdi key={index} translate={false}>{part}</bdi> : part
      )}
    </span>
  );
}
