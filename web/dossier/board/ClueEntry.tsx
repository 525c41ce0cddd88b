import type { ComponentChildren } from "preact";
import { Button } from "../../ui/Button.tsx";
import { classes } from "../../ui/classes.ts";
import { Prose } from "../../ui/Prose.tsx";
import type { WordEntry } from "../../ui/word-entry.ts";
import { Keyboard, WordInput, WordRefusal } from "../../ui/WordInput.tsx";
import { agencyAt, kindOf } from "./agency.ts";
import { cellLook } from "./ClueBoard.tsx";
import { letterList } from "./Letters.tsx";
import { rich, t } from "./messages.ts";
import type { Notes } from "./notes.ts";
import { cellState } from "./wording.ts";

interface ClueEntryProps {
  notes: Notes;
  entry: WordEntry;
  /** Whom the word is for. An opening clue is for nobody. */
  target?: string;
  /** The word cannot be played yet. */
  early?: boolean;
  /** Fills in a word. Without it there is no Suggest button. */
  onSuggest?(): Promise<void>;
  /** Goes above the word. */
  children?: ComponentChildren;
}

function repeatWarning(word: string, opening: boolean): ComponentChildren {
  const letters = letterList(new Set([...word].filter((letter, index) => word.indexOf(letter) < index)));
  if (!letters.length) return;
  return opening ? rich("opening.repeats", { letters }) : rich("question.repeats", { letters, count: letters.length });
}

function openingHint(word: string, { hand, language: { word_length: length } }: Notes): string {
  const count = [...word].filter((letter) => hand.includes(letter)).length;
  if (count) return t("opening.count", { count });
  return word.length < length ? t("opening.rule", { length }) : t("opening.none_yours");
}

/** The word being typed, for an opening clue or a question, over a keyboard that shows what is known. */
export function ClueEntry({ notes, entry, target, early, onSuggest, children }: ClueEntryProps) {
  const word = entry.letters.value;
  const who = target && agencyAt(notes.agencies, target);
  const warning = repeatWarning(word, !who);

  function look(letter: string) {
    const cell = notes.cell(target ?? notes.own, letter);
    return cellLook(cell) ? { class: cellLook(cell), label: cellState(cell) } : undefined;
  }

  function hint() {
    if (!who) return openingHint(word, notes);
    return early ? t("question.early") : t("question.hint", { who, kind: kindOf(who) });
  }

  async function suggest() {
    await onSuggest!();
    // From a keyboard, the next Enter should play the word and not ask again.
    document.querySelector<HTMLElement>(".dossier-suggest:focus + * input")?.focus();
  }

  return (
    <div class={classes("dossier-entry", who && "asking")}>
      {children}
      <div class="dossier-typing">
        {onSuggest && (
          <Button kind="quiet" icon="bulb" class="dossier-suggest" onClick={suggest}>{t("entry.suggest")}</Button>
        )}
        <WordInput
          entry={entry}
          label={who ? t("question.label", { who }) : t("opening.label")}
          cellClass={(letter) => look(letter)?.class}
        />
      </div>
      <WordRefusal entry={entry}>
        <b aria-live="polite">
          <Prose>{warning}</Prose>
        </b>
        {!warning && hint()}
      </WordRefusal>
      <Keyboard entry={entry} look={look} enterLabel={who ? t("question.send", { who }) : t("opening.send")} />
    </div>
  );
}
