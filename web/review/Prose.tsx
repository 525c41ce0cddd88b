import type { ComponentChildren } from "preact";
import type { GameRecord } from "../protocol.ts";
import { Verbatim } from "../shell/Verbatim.tsx";

const NO_LETTER = "[^\\p{L}\\p{N}]";

function namesAndCapitals({ players }: GameRecord): RegExp {
  const longestFirst = players.map(({ name }) => name).sort((a, b) => b.length - a.length);
  const anyName = longestFirst.map((name) => name.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")).join("|");
  return new RegExp(`(^|${NO_LETTER})(${anyName}|[A-Z]+)(?=$|${NO_LETTER})`, "gu");
}

/**
 * A sentence about this game. Its names, and its letters and words in capitals, are set apart: a browser then does not
 * translate them, and a right-to-left name does not reorder the words around it.
 */
export function Prose({ record, children: text }: { record: GameRecord; children: string }) {
  if (!text) return null;
  // Splitting gives each piece between matches, and then the two groups of the match.
  const pieces: ComponentChildren[] = text.split(namesAndCapitals(record))
    .map((piece, index) => index % 3 === 2 ? <Verbatim key={index}>{piece}</Verbatim> : piece);
  // A translator swaps the text nodes for its own, so a new sentence needs a new element.
  return <span key={text}>{pieces}</span>;
}
