import { signal } from "@preact/signals";
import ReconnectingWebSocket from "partysocket/ws";
import type { ClientFrame, Hello, ServerFrame } from "../protocol.ts";
import { checkHealth, healthy } from "./health.ts";

/** `blocked`: the server answers requests and yet no socket opens, as behind a proxy that drops `Upgrade`. */
export type LinkState = "connecting" | "live" | "reconnecting" | "blocked";

const QUIET_MS = 5000;
const QUIET_WHILE_HIDDEN_MS = 25_000;
const ANSWER_MS = 3500;
const FAILURES_BEFORE_BLOCKED = 3;

interface Listener {
  onFrame(frame: ServerFrame): void;
  /** The first view since connecting has arrived. */
  onLive(): void;
  /** A link that was live has closed. */
  onDrop(): void;
}

/** A socket that says hello, notices when it has gone dead, and comes back. It knows nothing of rooms. */
export class Link {
  readonly state = signal<LinkState>("connecting");
  #socket: ReconnectingWebSocket;
  readonly #closed = new AbortController();
  #heartbeat: number | undefined;
  #awaitingAnswer = false;
  #failures = 0;

  constructor(private path: string, private hello: Hello, private listener: Listener) {
    this.#socket = this.#open();
    // A phone that wakes holds a socket that looks open and may be long dead.
    for (const waking of ["visibilitychange", "pageshow", "online"]) {
      addEventListener(waking, () => document.hidden || this.probe(), this.#closed);
    }
    addEventListener("visibilitychange", () => this.#sendPing(), this.#closed);
  }

  /** Dropped unless the link is live. */
  send(frame: ClientFrame): void {
    if (this.state.value === "live") this.#socket.send(JSON.stringify(frame));
  }

  /** Find out now whether the server is there. */
  probe(): void {
    if (this.state.value === "live") this.#ping();
    else if (this.state.value !== "connecting") {
      // The socket's own `reconnect` would first sit out the back-off that it is in.
      this.#discard();
      this.#socket = this.#open();
    }
  }

  close(): void {
    this.#closed.abort();
    this.#discard();
  }

  #open(): ReconnectingWebSocket {
    let serverAnswered = false;
    // Firefox holds back each new socket for longer after one that failed, so none is spent on a server that is down.
    const address = async () => {
      serverAnswered = false;
      if (this.state.peek() !== "connecting") {
        serverAnswered = await checkHealth();
        if (!serverAnswered) throw new Error("unavailable");
      }
      return new URL(this.path, document.baseURI).href.replace(/^http/, "ws");
    };
    const socket = new ReconnectingWebSocket(
      address,
      null,
      // The random part spreads out the returns after a restart.
      { minReconnectionDelay: 300 + Math.random() * 500, maxReconnectionDelay: 4000, maxEnqueuedMessages: 0 },
    );
    socket.onopen = () => {
      this.#failures = 0;
      serverAnswered = false;
      socket.send(JSON.stringify(this.hello));
      this.#expectAnswer();
    };
    socket.onmessage = (message) => {
      const frame: ServerFrame = JSON.parse(message.data);
      this.#rest();
      this.listener.onFrame(frame);
      if (frame.type === "view" && this.state.value !== "live") {
        this.state.value = "live";
        healthy.value = true;
        this.listener.onLive();
        if (document.hidden) this.#sendPing();
      }
    };
    socket.onclose = () => {
      this.#stopHeartbeat();
      if (this.state.value === "live") this.listener.onDrop();
      if (this.state.value !== "blocked") this.state.value = "reconnecting";
    };
    socket.onerror = () => this.#failed(serverAnswered);
    return socket;
  }

  #discard(): void {
    this.#stopHeartbeat();
    this.#socket.onopen =
      this.#socket.onclose =
      this.#socket.onmessage =
      this.#socket.onerror =
        null;
    this.#socket.close();
  }

  #rest(): void {
    this.#stopHeartbeat();
    this.#heartbeat = setTimeout(() => this.#ping(), document.hidden ? QUIET_WHILE_HIDDEN_MS : QUIET_MS);
  }

  #ping(): void {
    if (this.#awaitingAnswer) return;
    this.#sendPing();
    this.#expectAnswer();
  }

  /** The server sends no notification to someone who is looking. */
  #sendPing(): void {
    this.send({ type: "ping", hidden: document.hidden });
  }

  #expectAnswer(): void {
    this.#stopHeartbeat();
    this.#awaitingAnswer = true;
    this.#heartbeat = setTimeout(() => this.#socket.reconnect(), ANSWER_MS);
  }

  #stopHeartbeat(): void {
    clearTimeout(this.#heartbeat);
    this.#awaitingAnswer = false;
  }

  #failed(serverAnswered: boolean): void {
    this.#failures = serverAnswered ? this.#failures + 1 : 0;
    this.state.value = this.#failures >= FAILURES_BEFORE_BLOCKED ? "blocked" : "reconnecting";
  }
}
