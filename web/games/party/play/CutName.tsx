/** Names that share fewer characters than this are told apart by any cut. */
const ALIKE = 3;

function characters(name: string): string[] {
  return Intl.Segmenter ? Array.from(new Intl.Segmenter().segment(name), (part) => part.segment) : [...name];
}

/** A name in two parts: the start that it shares with the most similar other name, and the rest. */
function split(name: string, among: string[]): [shared: string, own: string] {
  const letters = characters(name);
  const differences = among.filter((other) => other !== name).map((other) => {
    const theirs = characters(other.toLowerCase());
    return letters.findIndex((letter, place) => letter.toLowerCase() !== theirs[place]);
  });
  let at = Math.max(0, ...differences);
  // Arabic letters join, and change shape if a word is split.
  if (/\p{Script=Arabic}/u.test(name)) at = letters.lastIndexOf(" ", at) + 1;
  return at < ALIKE ? ["", name] : [letters.slice(0, at).join(""), letters.slice(at).join("")];
}

/** A name that, when short of room, keeps what tells it from the others: "Ale…er" beside "Ale…ra". */
export function CutName({ name, among }: { name: string; among: string[] }) {
  const [shared, own] = split(name, among);
  if (!shared) return <bdi translate={false}>{name}</bdi>;
  return (
    <bdi class="party-cut" translate={false}>
      <span class="sr-only">{name}</span>
      <span aria-hidden="true" data-text={shared} />
      <span aria-hidden="true" data-text={own} />
    </bdi>
  );
}
