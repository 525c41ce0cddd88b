/** Cutting a name short without making it the same as another. */

/** A plain cut leaves about this many characters, so names that part sooner need no help. */
const ALWAYS_SHOWN = 3;
const TAIL = 3;

/** A letter keeps its accents, and an emoji its parts. */
export function characters(name: string): string[] {
  if (!Intl.Segmenter) return name.match(/\P{M}\p{M}*/gu) ?? [];
  return Array.from(new Intl.Segmenter().segment(name), (part) => part.segment);
}

function sharedLength(own: string[], other: string): number {
  const theirs = other.toLowerCase();
  let offset = 0;
  const differs = own.map((character) => character.toLowerCase()).findIndex((character) => {
    offset += character.length;
    return !theirs.startsWith(character, offset - character.length);
  });
  return differs < 0 ? own.length : differs;
}

/** A name's `head`, which may be cut, and the `tail` that tells it from names that begin alike. */
export function tellApart(name: string, names: string[]): { head: string; tail: string } | undefined {
  const own = characters(name);
  const forks = [...new Set(names.map((other) => sharedLength(own, other)))]
    .filter((fork) => fork >= ALWAYS_SHOWN && fork < own.length)
    .sort((a, b) => a - b);
  if (!forks.length) return;
  // Arabic letters join, and change shape if a word is split.
  if (/\p{Script=Arabic}/u.test(name)) {
    const at = own.lastIndexOf(" ", forks.at(-1)) + 1;
    return at ? { head: own.slice(0, at).join(""), tail: own.slice(at).join("") } : undefined;
  }
  const end = forks.at(-1)! + TAIL;
  const pieces = forks.map((fork, index) => own.slice(fork, forks[index + 1] ?? end));
  const tail = pieces.map((piece) => piece.length > TAIL ? `${piece[0]}…` : piece.join("")).join("");
  return { head: own.slice(0, forks[0]).join(""), tail };
}
