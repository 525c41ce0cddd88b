import { type Signal, signal } from "@preact/signals";

/** Somewhere to keep one value through a reload. */
export interface Shelf<Value> {
  read(): Value | undefined;
  /** Undefined clears it. */
  write(value: Value | undefined): void;
}

/** The part of `shelf` that is one owner's. Only the `most` owners who wrote last keep theirs. */
export function shareOf<Value>(shelf: Shelf<[string, Value][]>, owner: string, most: number): Shelf<Value> {
  return {
    read: () => shelf.read()?.find(([name]) => name === owner)?.[1],
    write(value) {
      const shares = (shelf.read() ?? []).filter(([name]) => name !== owner);
      if (value !== undefined) shares.unshift([owner, value]);
      shelf.write(shares.length > 0 ? shares.slice(0, most) : undefined);
    },
  };
}

export interface KeptDrafts {
  game: number;
  values: Record<string, unknown>;
}

/** Unsent work, by key. What was kept for another game is dropped, and a draft at its initial value takes no room. */
export class Drafts {
  readonly #signals = new Map<string, Signal<unknown>>();
  readonly #values: Record<string, unknown>;
  #closed = false;

  constructor(private readonly shelf: Shelf<KeptDrafts>, readonly game = 0) {
    const kept = shelf.read();
    this.#values = kept?.game === game ? kept.values : {};
    if (kept && kept.game !== game) shelf.write(undefined);
  }

  /** The same signal for the same key. Its values must survive JSON, and be replaced rather than changed in place. */
  get<Value>(key: string, initial: Value): Signal<Value> {
    if (!this.#signals.has(key)) {
      const draft = signal(Object.hasOwn(this.#values, key) ? this.#values[key] : initial);
      const blank = JSON.stringify(initial);
      draft.subscribe((value) => this.#keep(key, JSON.stringify(value) === blank ? undefined : value));
      this.#signals.set(key, draft);
    }
    return this.#signals.get(key) as Signal<Value>;
  }

  /** Stop storing, so that a late change cannot overwrite the next game's drafts. */
  close(): void {
    this.#closed = true;
  }

  #keep(key: string, value: unknown): void {
    if (this.#closed || value === this.#values[key]) return;
    if (value === undefined) delete this.#values[key];
    else this.#values[key] = value;
    this.shelf.write(Object.keys(this.#values).length > 0 ? { game: this.game, values: this.#values } : undefined);
  }
}
