import { classes } from "../../ui/classes.ts";
import { t } from "./messages.ts";

/** How a letter is drawn. Each look has a shape of its own, so that colour is never the only sign. */
export type Look = "no" | "yes" | "maybe" | "own" | "spare" | "rogue";

/** "A, B, C", so that a screen reader does not try to pronounce a hand. */
export function spelt(letters: string): string {
  return [...letters].join(", ");
}

/** For a message's parameter: "A, B and C", with each letter kept from translators. */
export function letterList(letters: Iterable<string>): { name: string }[] {
  return [...letters].map((name) => ({ name }));
}

/** These letters in the order that they come in the word, which is how a reader looks for them. */
export function inOrderOf(word: string, letters: Iterable<string>): string {
  return [...letters].sort((one, other) => word.indexOf(one) - word.indexOf(other)).join("");
}

/** "A right, B wrong", for a screen reader. */
export function graded(named: string, truth: string): string {
  return [...named].map((letter) => t("letters.graded", { letter, right: truth.includes(letter) })).join(", ");
}

interface LettersProps {
  letters: string;
  look?: Look | ((letter: string) => Look | undefined);
  /** Empty places are drawn up to this many. */
  places?: number;
  /** What a screen reader says, if not the letters one by one. */
  label?: string;
}

/** A row of read-only letter chips, each `--chip` wide. */
export function Letters({ letters, look, places = 0, label }: LettersProps) {
  return (
    <span
      class="dossier-letters"
      role="img"
      translate={false}
      aria-label={label ?? (spelt(letters) || t("letters.none"))}
    >
      {[...letters.padEnd(places)].map((letter, index) => (
        <span
          key={index + letter}
          class={classes("dossier-letter", letter === " " ? "empty" : typeof look === "function" ? look(letter) : look)}
        >
          {letter}
        </span>
      ))}
    </span>
  );
}

/** A clue's count, as a rubber stamp. */
export function Count({ of }: { of: number }) {
  return <span class="dossier-count" role="img" aria-label={t("letters.count", { count: of })}>{of}</span>;
}
