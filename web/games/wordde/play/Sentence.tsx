/** A lone capital, or a word all in capitals. */
const CAPITALS = /\b([A-Z]+)\b/;

/** A sentence whose letters and clue words a browser's translation must leave alone. */
export function Sentence({ text }: { text: string }) {
  return (
    <span>
      {text.split(CAPITALS).map((part, index) => index % 2 ? <span key={index} translate={false}>{part}</span> : part)}
    </span>
  );
}
