import { type Signal, signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { codeOf, messageOf } from "../net/refusal.ts";
import { type Unfinished, unfinished } from "./draft.ts";
import { wordLanguage } from "./language.ts";
import { t } from "./messages.ts";
import { plainLetters } from "./spelling.ts";
import { guardsTaps } from "./tap-guard.ts";
import { DOUBLE_TAP_MS } from "./taps.ts";

interface Behaviour<Guard> {
  /** Resolving clears the letters. Rejecting keeps them, and shows why. */
  submit(word: string, guard: Guard): Promise<unknown>;
  /** Nothing can be typed. The letters so far are kept. */
  disabled?: boolean;
  /** The key under which the letters outlive a remount or a reload. */
  draft?: string;
  /** Where the game stands, such as the row. `submit` gets it as it was when the word was begun. */
  guard?: Guard;
}

/** A word being typed, shared by `WordInput`, `WordRefusal` and `Keyboard`. */
export class WordEntry<Guard = unknown> {
  /** Capitals, up to a word's length. */
  readonly letters: Signal<string>;
  readonly refusal: Signal<string | null> = signal(null);
  readonly busy: Signal<boolean> = signal(false);
  /** A `Keyboard` is on the screen for it. */
  readonly hasKeys: Signal<boolean> = signal(false);
  readonly disabled: Signal<boolean>;
  /** The guard as it was when the word was begun. */
  readonly begunAt: Signal<Guard | null>;
  readonly #sent: Signal<boolean>;
  #behaviour: Behaviour<Guard>;
  #refusedAt = -Infinity;
  #wordsPlayed = 0;

  constructor(behaviour: Behaviour<Guard>, { drafts, outcomeOf }: Unfinished) {
    const kept = <Value>(part: string, initial: Value) =>
      behaviour.draft ? drafts.get(`${behaviour.draft}.${part}`, initial) : signal(initial);
    this.#behaviour = behaviour;
    this.disabled = signal(Boolean(behaviour.disabled));
    this.letters = kept("letters", "");
    this.begunAt = kept<Guard | null>("guard", null);
    this.#sent = kept("sent", false);
    const outcome = this.#sent.peek() && outcomeOf?.(this.letters.peek());
    if (outcome) this.#await(() => outcome);
    else this.#sent.value = false;
  }

  behave(behaviour: Behaviour<Guard>): void {
    this.#behaviour = behaviour;
    this.disabled.value = Boolean(behaviour.disabled);
  }

  get #frozen(): boolean {
    return this.busy.peek() || this.disabled.peek();
  }

  /** Take the letters from any text: typed, pasted or suggested. */
  set(text: string): void {
    const letters = plainLetters(text).slice(0, wordLanguage.peek().word_length);
    const before = this.letters.peek();
    if (this.#frozen || letters === before) return;
    const sameWord = before && letters && (letters.startsWith(before) || before.startsWith(letters));
    this.letters.value = letters;
    this.refusal.value = null;
    if (!sameWord) this.beginAgain();
  }

  /** Count the word as begun now, because the player has been shown what changed. */
  beginAgain(): void {
    this.begunAt.value = this.letters.peek() ? this.#behaviour.guard ?? null : null;
  }

  /** The word is on the board. The view says so before the ack does, and the next key may fall between the two. */
  played(): void {
    this.#wordsPlayed++;
    this.busy.value = this.#sent.value = false;
    this.letters.value = "";
    this.beginAgain();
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
    const length = wordLanguage.peek().word_length;
    if (word.length < length) {
      this.refusal.value = t("word.too_short", { length });
      return;
    }
    // The second half of a double Enter must not wave through a warning that nobody has read.
    if (guardsTaps && this.refusal.peek() && performance.now() - this.#refusedAt < DOUBLE_TAP_MS) return;
    await this.#await(() => this.#behaviour.submit(word, this.begunAt.peek() ?? this.#behaviour.guard!));
  }

  async #await(attempt: () => Promise<unknown>): Promise<void> {
    this.refusal.value = null;
    this.busy.value = this.#sent.value = true;
    const word = this.#wordsPlayed;
    try {
      await attempt();
      if (word === this.#wordsPlayed) this.played();
    } catch (error) {
      this.refusal.value = messageOf(error);
      this.#refusedAt = performance.now();
      if (codeOf(error) === "stale") this.beginAgain();
      if (word === this.#wordsPlayed) this.busy.value = this.#sent.value = false;
    }
  }
}

export function useWordEntry<Guard = undefined>(behaviour: Behaviour<Guard>): WordEntry<Guard> {
  const open = unfinished.value;
  const entry = useMemo(() => new WordEntry(behaviour, open), [behaviour.draft, open]);
  useLayoutEffect(() => entry.behave(behaviour));
  return entry;
}
