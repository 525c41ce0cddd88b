import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "./classes.ts";
import { Icon } from "./Icon.tsx";
import { isForScreen } from "./keys.ts";
import { keysOf, wordLanguage } from "./language.ts";
import { media } from "./media.ts";
import { t } from "./messages.ts";
import { lettersOf } from "./spelling.ts";
import type { WordEntry } from "./word-entry.ts";

const touchScreen = media("(pointer: coarse)");

interface WordInputProps {
  entry: WordEntry;
  label: string;
  /** Further classes for the cell that holds a letter. */
  cellClass?: (letter: string, index: number) => string | false | undefined;
}

/**
 * A word's cells under a real, invisible input, which serves IMEs and screen readers.
 * It also takes what is typed or pasted anywhere on the page outside another field, so render only one at a time.
 */
export function WordInput({ entry, label, cellClass }: WordInputProps) {
  const field = useRef<HTMLInputElement>(null);
  const composing = useRef(false);
  const letters = entry.letters.value;
  const disabled = entry.disabled.value;
  const length = wordLanguage.value.word_length;

  // Rewriting the text under an IME that is still composing makes it repeat letters.
  function mirror() {
    const input = field.current!;
    if (!composing.current && input.value !== entry.letters.peek()) input.value = entry.letters.peek();
  }

  function read() {
    entry.set(field.current!.value);
    mirror();
  }

  useLayoutEffect(mirror, [letters, entry]);
  useLayoutEffect(() => listenToPage(entry, field.current!), [entry]);

  return (
    <div
      class={classes("word-input", entry.refusal.value && "refused")}
      style={{ "--word-length": length }}
      translate={false}
    >
      <input
        ref={field}
        aria-label={label}
        aria-invalid={Boolean(entry.refusal.value)}
        aria-busy={entry.busy.value}
        readOnly={disabled}
        autocomplete="off"
        // Spelt so that it is set as an attribute: the property of that name would take "off" for true.
        autoCorrect="off"
        // The system's keyboard would cover the page's own, and the board with it.
        inputMode={touchScreen.value && entry.hasKeys.value ? "none" : "text"}
        autocapitalize="characters"
        spellcheck={false}
        enterkeyhint="send"
        onInput={(event) => {
          composing.current = event.isComposing;
          read();
        }}
        onCompositionEnd={() => {
          composing.current = false;
          read();
        }}
        onClick={({ currentTarget: input }) => input.setSelectionRange(input.value.length, input.value.length)}
      />
      {Array.from({ length }, (_, index) => {
        const letter = letters[index];
        const next = !disabled && index === Math.min(letters.length, length - 1);
        const look = classes(
          "word-cell",
          letter && "filled",
          next && "next",
          entry.busy.value && "pending",
          letter && cellClass?.(letter, index),
        );
        return <span key={index} class={look} aria-hidden="true">{letter}</span>;
      })}
    </div>
  );
}

function listenToPage(entry: WordEntry, input: HTMLInputElement): () => void {
  const ours = (event: Event) => !entry.disabled.peek() && isForScreen(event, input);

  function onKey(event: KeyboardEvent) {
    if (!ours(event)) return;
    // Only a field joins a dead key's accent to the next letter, and Ñ needs its tilde.
    if (event.key === "Dead") return input.focus({ preventScroll: true });
    const letters = lettersOf(event);
    if (event.key === "Enter") {
      if (!event.repeat) entry.submit(); // held down, it would wave a warning through
    } else if (event.target === input && (!letters || letters === event.key.toUpperCase())) return; // the input's own
    else if (event.key === "Backspace") entry.erase();
    else if (letters) entry.type(letters);
    else return;
    event.preventDefault();
    // The next key may come before the next render, and has to find these letters in the input.
    input.value = entry.letters.peek();
    input.focus({ preventScroll: true });
  }

  function onPaste(event: ClipboardEvent) {
    if (!ours(event) || event.target === input) return;
    entry.set(event.clipboardData?.getData("text") ?? "");
    event.preventDefault();
  }

  const listening = new AbortController();
  document.addEventListener("keydown", onKey, listening);
  document.addEventListener("paste", onPaste, listening);
  return () => listening.abort();
}

/** Why the word was refused. It keeps one line of room, which shows its children while there is no refusal. */
export function WordRefusal({ entry, children }: { entry: WordEntry; children?: ComponentChildren }) {
  const refusal = entry.refusal.value;
  return (
    <div class="word-refusal hint">
      <p class="problem" role="alert">{refusal}</p>
      {!refusal && children}
    </div>
  );
}

export interface KeyLook {
  /** `green`, `yellow` and `absent` are styled here; a game may add its own. */
  class: string;
  /** What the look means, for a screen reader. */
  label: string;
}

interface KeyboardProps {
  entry: WordEntry;
  look?: (letter: string) => KeyLook | undefined;
  enterLabel?: string;
}

/** The on-screen keys. They stay out of the tab order and never take the focus: a keyboard has keys of its own. */
export function Keyboard({ entry, look, enterLabel = t("keyboard.enter") }: KeyboardProps) {
  const shared = { type: "button", tabIndex: -1, disabled: entry.disabled.value } as const;

  useLayoutEffect(() => {
    entry.hasKeys.value = true;
    return () => entry.hasKeys.value = false;
  }, [entry]);

  // A key is two columns wide, so that a shorter row can be centred.
  const rows = keysOf(wordLanguage.value);
  const across = Math.max(...rows.map((row) => row.length));
  const bottom = rows[rows.length - 1];

  function keys(row: string) {
    return [...row].map((letter, place) => {
      const state = look?.(letter);
      return (
        <button
          key={letter}
          {...shared}
          class={classes("key", state?.class)}
          style={place === 0 ? { gridColumnStart: 1 + across - row.length } : undefined}
          data-key={letter}
          lang={state ? undefined : wordLanguage.value.code}
          aria-label={state && t("keyboard.key", { letter, state: state.label })}
          onClick={() => entry.type(letter)}
        >
          {letter}
        </button>
      );
    });
  }

  return (
    <div
      class="keyboard"
      style={{ "--columns": 2 * across, "--wide": across - bottom.length }}
      role="group"
      aria-label={t("keyboard.label")}
      translate={false}
      onMouseDown={(event) => event.preventDefault()}
    >
      {rows.slice(0, -1).map(keys)}
      <button {...shared} class="key wide enter" aria-label={enterLabel} onClick={() => entry.submit()}>
        <Icon name="enter" />
      </button>
      {keys(bottom)}
      <button {...shared} class="key wide" aria-label={t("keyboard.delete")} onClick={() => entry.erase()}>
        <Icon name="backspace" />
      </button>
    </div>
  );
}
