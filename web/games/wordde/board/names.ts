/** Cutting a name short without making it the same as another. */

/** A plain cut leaves about this many characters, so names that part sooner need no help. */
const ALWAYS_SHOWN = 4;
const TAIL = 3;

/** A character keeps its accents. */
function characters(name: string): string[] {
  return name.match(/\P{M}\p{M}*/gu) ?? [];
}

function sharedLength(a: string[], b: string[]): number {
  const differs = a.findIndex((character, index) => character.toLowerCase() !== b[index]?.toLowerCase());
  return differs < 0 ? a.length : differs;
}

/** A name's `head`, which may be cut, and the `tail` that tells it from names that begin alike. */
export function tellApart(name: string, names: string[]): { head: string; tail: string } | undefined {
  const own = characters(name);
  const forks = [...new Set(names.map((other) => sharedLength(own, characters(other))))]
    .filter((fork) => fork >= ALWAYS_SHOWN && fork < own.length)
    .sort((a, b) => a - b);
  if (!forks.length) return;
  const end = forks.at(-1)! + TAIL;
  const pieces = forks.map((fork, index) => own.slice(fork, forks[index + 1] ?? end));
  const tail = pieces.map((piece) => piece.length > TAIL ? `${piece[0]}…` : piece.join("")).join("");
  return { head: own.slice(0, forks[0]).join(""), tail };
}
