/** Marks a name for `Sentence`. As plain text, the marks keep a right-to-left name from reordering its neighbours. */
export const fenced = (name: string) => `\u2068${name}\u2069`;

const VERBATIM = /(\u2068[^\u2069]*\u2069|\b[A-Z]{5}\b)/;

/** Text in which a browser's translator leaves alone the `fenced` names and the words in capitals. */
export function Sentence({ text }: { text: string }) {
  // A translator swaps the text nodes for its own, which would never be updated. The key replaces them all.
  return (
    <span key={text}>
      {text.split(VERBATIM).map((part, index) =>
        index % 2 ? <bdi key={index} translate={false}>{part.replace(/[\u2068\u2069]/g, "")}</bdi> : part
      )}
    </span>
  );
}
