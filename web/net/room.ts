import { batch, type ReadonlySignal, signal } from "@preact/signals";
import type * as wire from "../protocol.ts";
import { toast } from "../ui/announce.tsx";
import { OUTSIDE_A_ROOM, type Unfinished, unfinished } from "../ui/draft.ts";
import { wordLanguage } from "../ui/language.ts";
import { Drafts } from "../ui/drafts.ts";
import { t } from "../ui/messages.ts";
import { tabShelf } from "../ui/stored.ts";
import { api, roomApi } from "./api.ts";
import { syncClock } from "./clock.ts";
import { Link } from "./link.ts";
import { MoveQueue, type SentMove } from "./moves.ts";
import { patched } from "./patch.ts";
import { randomId } from "./random.ts";
import { Refusal, refusalFrom, throwOnceWorded } from "./refusal.ts";

export type Line = wire.ChatFrame | wire.NoticeFrame;

const KEPT_LINES = 200;
// The server hangs up on a huge frame, which would be sent again at each return.
const LONGEST_MOVE = 16_000;
const UNREADABLE_CODES: wire.Code[] = ["bad_request", "too_large"];
const FINAL_CODES: wire.Code[] = ["bad_token", "no_such_room", "room_full", "not_allowed"];

function takesAway(frame: Line, earlier: Line): boolean {
  if (frame.type === "chat") return false;
  return ["erased", "neutral_name"].includes(frame.kind) ? earlier.seat === frame.seat : earlier.line === frame.deleted;
}

/** One seat's, or one watcher's, connection to a room. */
export class Room {
  readonly view = signal<wire.RoomView | null>(null);
  readonly lines = signal<Line[]>([]);
  readonly history = signal<wire.PastGame[]>([]);
  /** Why the server will not have us, after which nothing reconnects, unless it is a lock that may be lifted. */
  readonly ended = signal<Refusal | null>(null);
  /** The server is there but cannot store moves, and one is waiting to be sent again. */
  readonly stalled: ReadonlySignal<boolean>;
  /** The moves that have no answer yet, oldest first, with those from before a reload. */
  readonly pending: ReadonlySignal<SentMove[]>;
  /** Drafts that outlast a game, such as the chat's. `useDraft` has the game's own. */
  readonly drafts: Drafts;
  readonly link: Link;
  /** The server's time at the first view. Lines from before it are old news. */
  joinedAt = Infinity;
  readonly #token?: string;
  /** Whose drafts and moves these are. A room's name and a seat's number can come round again; a token cannot. */
  readonly #owner: string;
  readonly #moves: MoveQueue;
  #unfinished?: Unfinished;
  readonly #signalListeners = new Set<(frame: wire.SignalFrame) => void>();
  #lastFrame?: wire.ServerFrame;

  constructor(readonly name: string, { token, tvKey }: { token?: string; tvKey?: string }) {
    this.#token = token;
    this.#owner = token ?? name;
    this.drafts = new Drafts(tabShelf("roomDrafts", this.#owner));
    this.#moves = new MoveQueue({
      shelf: tabShelf("moves", this.#owner),
      transmit: (move) => this.link.send(move),
      later(ms, ring) {
        const timer = setTimeout(ring, ms);
        return () => clearTimeout(timer);
      },
      async onUnclaimed(refusal) {
        await refusal.worded;
        toast(t("move.refused_earlier", { why: refusal.message }));
      },
    });
    this.stalled = this.#moves.stalled;
    this.pending = this.#moves.pending;
    this.link = new Link(`${roomApi(name)}/socket`, { type: "hello", token, tv_key: tvKey, patches: true }, {
      onFrame: (frame) => this.#receive(frame),
      onLive: () => this.#moves.resend(),
      onDrop: () => this.#dropped(),
    });
  }

  /**
   * Resolves once the move is stored and the view shows it, and rejects with a `Refusal`. Until then it is sent again,
   * under the same id, as often as need be. The `game_number` guard is added here; `round` and `row` are the caller's.
   */
  send(move: wire.AnyMove): Promise<void> {
    const guarded = { game_number: this.view.peek()?.game_number, ...move, id: randomId() };
    if (JSON.stringify(guarded).length > LONGEST_MOVE) {
      return Promise.reject(new Refusal("too_large", t("move.too_long")));
    }
    return this.#moves.add(guarded).catch(throwOnceWorded);
  }

  /** The pending moves of one type, oldest first. */
  pendingOf<Type extends SentMove["type"]>(type: Type): Extract<SentMove, { type: Type }>[] {
    return this.pending.value.filter((move): move is Extract<SentMove, { type: Type }> => move.type === type);
  }

  /** Pending moves stay in the tab, and are sent when it next opens this seat. */
  close(): void {
    this.link.close();
    this.#moves.pause();
    this.drafts.close();
    this.#unfinished?.drafts.close();
    if (unfinished.peek() === this.#unfinished) unfinished.value = OUTSIDE_A_ROOM;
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

  missedReveals(): Promise<wire.Reveals> {
    return api.missedReveals(this.name, this.#token);
  }

  prove(row: string, letter: string): Promise<wire.Proof> {
    return api.prove(this.name, { row, letter }, this.#token);
  }

  #receive(frame: wire.ServerFrame): void {
    this.#lastFrame = frame;
    switch (frame.type) {
      case "view":
        this.#show(frame.view, frame.now);
        break;
      case "patch":
        this.#show(patched(this.view.peek()!, frame.ops), frame.now);
        break;
      case "pong":
        syncClock(frame.now);
        break;
      case "ack":
        this.#moves.answer(frame.id);
        break;
      case "error":
        this.#refused(frame);
        break;
      case "chat":
      case "notice":
        if (frame.line > (this.lines.value.at(-1)?.line ?? 0)) {
          const kept = this.lines.value.filter((line) => !takesAway(frame, line));
          this.lines.value = [...kept.slice(1 - KEPT_LINES), frame];
        }
        break;
      case "history":
        this.history.value = frame.games;
        break;
      case "signal":
        this.#signalListeners.forEach((listener) => listener(frame));
    }
  }

  #show(view: wire.RoomView, now: number): void {
    // First, since the next patch builds on it whatever else fails.
    batch(() => {
      this.view.value = view;
      this.ended.value = null;
      syncClock(now);
      this.joinedAt = Math.min(this.joinedAt, now);
      this.#openDrafts(view.game_number);
      if (view.language.code !== wordLanguage.peek().code) wordLanguage.value = view.language;
    });
  }

  #openDrafts(game: number): void {
    if (this.#unfinished?.drafts.game === game) return;
    this.#unfinished?.drafts.close();
    unfinished.value = this.#unfinished = {
      drafts: new Drafts(tabShelf("drafts", this.#owner), game),
      outcomeOf: (word) => this.#moves.claim((move) => move.type !== "propose" && "word" in move && move.word === word),
    };
  }

  #refused(frame: wire.ErrorFrame): void {
    const refusal = refusalFrom(frame);
    const { code } = frame;
    let { id } = frame;
    // A frame that the server could not read has no id. Only one move is ever on its way, so it was that one.
    if (UNREADABLE_CODES.includes(code) && this.link.state.peek() === "live") id ??= this.pending.peek()[0]?.id ?? null;
    if (id !== null) this.#moves.answer(id, refusal);
    else if (code === "room_locked") this.ended.value = refusal;
    else if (FINAL_CODES.includes(code)) this.#end(refusal);
  }

  #dropped(): void {
    // Turned out to make way for another tab. Coming back unasked would turn out the next, for ever.
    const last = this.#lastFrame;
    if (last?.type === "error" && last.id === null && last.code === "rate_limited") {
      this.#end(refusalFrom(last));
    }
  }

  #end(reason: Refusal): void {
    this.link.close();
    this.ended.value = reason;
    // A tab that only made way for another can still send its moves after a reload.
    if (reason.code !== "rate_limited") this.#moves.refuseAll(reason);
  }
}
