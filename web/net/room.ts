import { signal } from "@preact/signals";
import type * as wire from "../protocol.ts";
import { api, roomApi } from "./api.ts";
import { syncClock } from "./clock.ts";
import { Link } from "./link.ts";
import { randomId } from "./random.ts";
import { Refusal } from "./refusal.ts";

export type Line = wire.ChatFrame | wire.NoticeFrame;

const RESEND_MS = 1500;
const KEPT_LINES = 200;
const FINAL_CODES: wire.Code[] = ["bad_token", "no_such_room", "room_full", "not_allowed"];

interface Pending {
  move: wire.AnyMove;
  resolve(): void;
  reject(refusal: Refusal): void;
}

/** One seat's, or one watcher's, connection to a room. */
export class Room {
  readonly view = signal<wire.RoomView | null>(null);
  readonly lines = signal<Line[]>([]);
  readonly history = signal<wire.PastGame[]>([]);
  /** Why the server will not have us, after which nothing reconnects, unless it is a lock that may be lifted. */
  readonly ended = signal<Refusal | null>(null);
  /** The server is there but cannot store moves, and one is waiting to be sent again. */
  readonly stalled = signal(false);
  readonly link: Link;
  /** The server's time at the first view. Lines from before it are old news. */
  joinedAt = Infinity;
  readonly #token?: string;
  readonly #pending = new Map<string, Pending>();
  readonly #signalListeners = new Set<(frame: wire.SignalFrame) => void>();
  #lastFrame?: wire.ServerFrame;

  constructor(readonly name: string, { token, tvKey }: { token?: string; tvKey?: string }) {
    this.#token = token;
    this.link = new Link(`${roomApi(name)}/socket`, { type: "hello", token, tv_key: tvKey }, {
      onFrame: (frame) => this.#receive(frame),
      onLive: () => this.#pending.forEach(({ move }) => this.link.send(move)),
      onDrop: () => this.#dropped(),
    });
  }

  /**
   * Resolves once the move is stored and the view shows it, and rejects with a `Refusal`. Until then it is sent again,
   * under the same id, as often as need be. The `game_number` guard is added here; `round` and `row` are the caller's.
   */
  send(move: wire.AnyMove): Promise<void> {
    const id = randomId();
    const guarded = { game_number: this.view.peek()?.game_number, ...move, id };
    return new Promise((resolve, reject) => {
      this.#pending.set(id, { move: guarded, resolve, reject });
      this.link.send(guarded);
    });
  }

  /** Passed on at most once, and never stored. */
  signal(kind: wire.Signal["kind"], text: string): void {
    this.link.send({ type: "signal", kind, text });
  }

  /** Returns the function that stops listening. */
  onSignal(listener: (frame: wire.SignalFrame) => void): () => void {
    this.#signalListeners.add(listener);
    return () => this.#signalListeners.delete(listener);
  }

  suggest(): Promise<wire.Suggestion> {
    return api.suggest(this.name, this.#token);
  }

  #receive(frame: wire.ServerFrame): void {
    this.#lastFrame = frame;
    switch (frame.type) {
      case "view":
        syncClock(frame.now);
        this.joinedAt = Math.min(this.joinedAt, frame.now);
        this.view.value = frame.view;
        this.ended.value = null;
        break;
      case "pong":
        syncClock(frame.now);
        break;
      case "ack":
        this.#settle(frame.id)?.resolve();
        break;
      case "error":
        this.#refused(frame);
        break;
      case "chat":
      case "notice":
        if (frame.line > (this.lines.value.at(-1)?.line ?? 0)) {
          this.lines.value = [...this.lines.value.slice(1 - KEPT_LINES), frame];
        }
        break;
      case "history":
        this.history.value = frame.games;
        break;
      case "signal":
        this.#signalListeners.forEach((listener) => listener(frame));
    }
  }

  #refused({ id, code, message }: wire.ErrorFrame): void {
    if (id === null) {
      if (code === "room_locked") this.ended.value = new Refusal(code, message);
      else if (FINAL_CODES.includes(code)) this.#end(new Refusal(code, message));
    } else if (code === "unavailable") {
      this.stalled.value = true;
      setTimeout(() => {
        const pending = this.#pending.get(id);
        if (pending) this.link.send(pending.move);
      }, RESEND_MS);
    } else {
      this.#settle(id)?.reject(new Refusal(code, message));
    }
  }

  #settle(id: string): Pending | undefined {
    const pending = this.#pending.get(id);
    this.#pending.delete(id);
    this.stalled.value = false;
    return pending;
  }

  #dropped(): void {
    // Turned out to make way for another tab. Coming back unasked would turn out the next, for ever.
    const last = this.#lastFrame;
    if (last?.type === "error" && last.id === null && last.code === "rate_limited") {
      this.#end(new Refusal(last.code, last.message));
    }
  }

  #end(reason: Refusal): void {
    this.link.close();
    this.ended.value = reason;
    for (const id of this.#pending.keys()) this.#settle(id)?.reject(reason);
  }
}
