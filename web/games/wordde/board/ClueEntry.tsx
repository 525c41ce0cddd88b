import { Button } from "../../../ui/Button.tsx";
import { WORD_LENGTH, type WordEntry } from "../../../ui/word-entry.ts";
import { Keyboard, WordInput, WordRefusal } from "../../../ui/WordInput.tsx";
import { classes } from "../../../ui/classes.ts";
import { listed } from "../../../ui/text.ts";
import { cellLook } from "./ClueBoard.tsx";
import type { Desk } from "./notes.ts";
import { Sentence } from "../play/Sentence.tsx";
import { cellState, nameAt } from "../play/wording.ts";

interface ClueEntryProps {
  desk: Desk;
  entry: WordEntry;
  /** Whom the word is for. An opening clue is for nobody. */
  target?: string;
  onTarget(seat: string): void;
}

function repeatWarning(word: string, opening: boolean): string | undefined {
  const repeated = [...new Set([...word].filter((letter, index) => word.indexOf(letter) < index))];
  if (!repeated.length) return;
  if (opening) return `An opening clue cannot repeat ${listed(repeated)}`;
  return `${listed(repeated)} ${repeated.length > 1 ? "are repeated: each" : "is repeated: it"} counts once`;
}

function openingHint(word: string, hand: string): string {
  const own = [...word].filter((letter) => hand.includes(letter)).length;
  if (own) return `Everyone will see the word and its count: ${own}`;
  return word.length < WORD_LENGTH ? "Five different letters, at least one of them yours" : "None of these is yours";
}

/** The word being typed, for an opening clue or a question, over a keyboard that shows what is known. */
export function ClueEntry({ desk, entry, target, onTarget }: ClueEntryProps) {
  const { room, view, play, notes } = desk;
  const word = entry.letters.value;
  const awaited = play.waiting.includes(view.you!);
  const warning = repeatWarning(word, !target);
  const action = target ? `Ask ${nameAt(view, target)}` : "Give the clue";

  function look(letter: string) {
    const cell = notes.cell(target ?? "", letter);
    return cellLook(cell) ? { class: cellLook(cell), label: cellState(cell) } : undefined;
  }

  function hint() {
    if (!target) return openingHint(word, play.hand!);
    return awaited
      ? `How many of its letters does ${nameAt(view, target)} hold?`
      : "You can type your next word while you wait";
  }

  async function suggest() {
    const suggestion = await room.suggest();
    if (target && suggestion.target) onTarget(suggestion.target);
    entry.set(suggestion.word);
    // From a keyboard, the next Enter should play the word and not ask again.
    document.querySelector<HTMLElement>(".wordde-suggest:focus + * input")?.focus();
  }

  return (
    <div class={classes("wordde-entry", target && "asking")}>
      <div class="wordde-typing">
        {play.options.assist !== "off" && awaited && (
          <Button kind="quiet" icon="bulb" class="wordde-suggest" onClick={suggest}>Suggest</Button>
        )}
        <WordInput
          entry={entry}
          label={target ? `Word to ask ${nameAt(view, target)}` : "Your opening clue"}
          cellClass={(letter) => look(letter)?.class}
        />
      </div>
      <WordRefusal entry={entry}>
        <b aria-live="polite">{warning && <Sentence text={warning} />}</b>
        {!warning &&
          hint()}
      </WordRefusal>
      <Keyboard entry={entry} look={look} enterLabel={action} />
    </div>
  );
}
