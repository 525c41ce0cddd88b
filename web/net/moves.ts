import { computed, signal } from "@preact/signals";
import type { AnyMove } from "../protocol.ts";
import type { Shelf } from "../ui/drafts.ts";
import type { Refusal } from "./refusal.ts";

export type SentMove = AnyMove & { id: string };

export const RESEND_MS = 1500;
export const MOST_SLOWDOWNS = 5;

interface Waiting {
  move: SentMove;
  outcome: Promise<void>;
  settle(refusal?: Refusal): void;
  /** Someone will show its refusal. After a reload nobody does, until it is claimed. */
  claimed: boolean;
  slowdowns: number;
}

interface Surroundings {
  shelf: Shelf<SentMove[]>;
  /** May lose the move, so long as `resend` is called once the way is open again. */
  transmit(move: SentMove): void;
  /** Returns the function that cancels it. */
  later(ms: number, ring: () => void): () => void;
  /** A move from before the reload was refused. */
  onUnclaimed(refusal: Refusal): void;
}

/** The moves that the server has yet to answer. Only the oldest is ever on its way, so none can overtake another. */
export class MoveQueue {
  readonly #waiting = signal<Waiting[]>([]);
  /** Oldest first. */
  readonly pending = computed(() => this.#waiting.value.map(({ move }) => move));
  /** The server is there but cannot store moves, and one is waiting to be sent again. */
  readonly stalled = signal(false);
  readonly #restored: Waiting[];
  #cancelResend?: () => void;

  constructor(private readonly around: Surroundings) {
    this.#waiting.value = this.#restored = (around.shelf.read() ?? []).map((move) => waiting(move, false));
  }

  add(move: SentMove): Promise<void> {
    const added = waiting(move, true);
    this.#keep([...this.#waiting.peek(), added]);
    if (this.#waiting.peek()[0] === added) this.resend();
    return added.outcome;
  }

  /** The outcome of the latest such move that is pending, or was at the reload. The caller shows its refusal. */
  claim(matches: (move: SentMove) => boolean): Promise<void> | undefined {
    const found = [...this.#restored, ...this.#waiting.peek()].reverse().find(({ move }) => matches(move));
    if (found) found.claimed = true;
    return found?.outcome;
  }

  resend(): void {
    this.pause();
    const [oldest] = this.#waiting.peek();
    if (oldest) this.around.transmit(oldest.move);
  }

  pause(): void {
    this.#cancelResend?.();
    this.#cancelResend = undefined;
  }

  /** The server's ack, or its refusal. A second answer to one move is ignored. */
  answer(id: string, refusal?: Refusal): void {
    const [oldest, ...rest] = this.#waiting.peek();
    if (oldest?.move.id !== id) return;
    this.stalled.value = refusal?.code === "unavailable";
    // Marks made offline leave in a burst. Chat is not held, as it would keep a guess waiting behind it.
    const tooFast = refusal?.code === "rate_limited" && oldest.move.type !== "chat";
    if (this.stalled.peek() || tooFast && oldest.slowdowns++ < MOST_SLOWDOWNS) {
      this.pause();
      this.#cancelResend = this.around.later(RESEND_MS, () => this.resend());
      return;
    }
    this.#keep(rest);
    oldest.settle(refusal);
    if (refusal && !oldest.claimed) this.around.onUnclaimed(refusal);
    this.resend();
  }

  /** None of them can ever be made. */
  refuseAll(reason: Refusal): void {
    const all = this.#waiting.peek();
    this.pause();
    this.stalled.value = false;
    this.#keep([]);
    for (const each of all) each.settle(reason);
  }

  #keep(all: Waiting[]): void {
    this.around.shelf.write(all.length > 0 ? all.map(({ move }) => move) : undefined);
    this.#waiting.value = all;
  }
}

function waiting(move: SentMove, claimed: boolean): Waiting {
  let settle!: Waiting["settle"];
  const outcome = new Promise<void>((resolve, reject) => settle = (refusal) => refusal ? reject(refusal) : resolve());
  if (!claimed) outcome.catch(() => {}); // `onUnclaimed` tells of it
  return { move, outcome, settle, claimed, slowdowns: 0 };
}
