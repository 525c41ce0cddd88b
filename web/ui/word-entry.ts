import { type Signal, signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { messageOf } from "../net/refusal.ts";

export const WORD_LENGTH = 5;

interface Behaviour {
  /** Resolving clears the letters. Rejecting keeps them, and shows why. */
  submit: (word: string) => Promise<unknown>;
  /** Nothing can be typed. The letters so far are kept. */
  disabled?: boolean;
}

/** A five-letter word being typed, shared by `WordInput`, `WordRefusal` and `Keyboard`. */
export class WordEntry {
  /** Up to five capitals. */
  readonly letters: Signal<string> = signal("");
  readonly refusal: Signal<string | null> = signal(null);
  readonly busy: Signal<boolean> = signal(false);

  readonly disabled: Signal<boolean>;
  #behaviour: Behaviour;

  constructor(behaviour: Behaviour) {
    this.#behaviour = behaviour;
    this.disabled = signal(Boolean(behaviour.disabled));
  }

  behave(behaviour: Behaviour): void {
    this.#behaviour = behaviour;
    this.disabled.value = Boolean(behaviour.disabled);
  }

  get #frozen(): boolean {
    return this.busy.peek() || this.disabled.peek();
  }

  /** Take the letters from any text: typed, pasted or suggested. */
  set(text: string): void {
    const letters = text.normalize("NFD").replace(/[^a-z]/gi, "").toUpperCase().slice(0, WORD_LENGTH);
    if (this.#frozen || letters === this.letters.peek()) return;
    this.letters.value = letters;
    this.refusal.value = null;
  }

  type(letter: string): void {
    this.set(this.letters.peek() + letter);
  }

  erase(): void {
    this.set(this.letters.peek().slice(0, -1));
  }

  async submit(): Promise<void> {
    const word = this.letters.peek();
    if (this.#frozen || !word) return;
    if (word.length < WORD_LENGTH) {
      this.refusal.value = "A word needs five letters";
      return;
    }
    this.refusal.value = null;
    this.busy.value = true;
    try {
      await this.#behaviour.submit(word);
      this.letters.value = "";
    } catch (error) {
      this.refusal.value = messageOf(error);
    } finally {
      this.busy.value = false;
    }
  }
}

export function useWordEntry(behaviour: Behaviour): WordEntry {
  const entry = useMemo(() => new WordEntry(behaviour), []);
  useLayoutEffect(() => entry.behave(behaviour));
  return entry;
}
