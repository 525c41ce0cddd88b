import { signal } from "@preact/signals";
import type { Code, ErrorBody, Obstacle } from "../protocol.ts";
import { t } from "../ui/messages.ts";
import { commonRefusals } from "./refusal-messages.ts";

type Wording = Pick<typeof commonRefusals, "lookUp">;

const wordings = signal<Wording[]>([commonRefusals]);
const rare = signal<"absent" | "arrived" | "failed">("absent");
let fetchRare: (() => Promise<unknown>) | undefined;

/** main.tsx hands this over, since fetching a part can itself be refused. */
export function fetchRareRefusalsBy(fetch: () => Promise<unknown>): void {
  fetchRare = fetch;
}

/** A game calls this as it loads, with the words for its own kinds. */
export function addRefusals(wording: Wording): void {
  wordings.value = [...wordings.peek(), wording];
}

type Reason = Omit<Obstacle, "code">;

function ownWords({ kind, params }: Reason): string | undefined {
  return wordings.value.map(({ lookUp }) => lookUp(kind, params)).find(Boolean);
}

async function fetchWordsFor(reason: Reason): Promise<void> {
  if (fetchRare && !ownWords(reason)) rare.value = await fetchRare().then(() => "arrived", () => "failed");
}

/** The server's reason in the page's language. Its own English serves if the kind is new, or the words did not load. */
export function obstacleText(reason: Reason): string {
  const words = ownWords(reason);
  if (words || !fetchRare || rare.value !== "absent") return words ?? reason.message;
  fetchWordsFor(reason);
  return "…";
}

/** The server said no, or could not be reached (`unavailable`). The message is in words for a player. */
export class Refusal extends Error {
  /** Wait for this before copying the message. A component that reads it is redrawn by itself. */
  worded?: Promise<void>;
  /** If it is the server's. */
  kind?: ErrorBody["kind"];

  constructor(readonly code: Code, message: string, readonly suggestion?: string | null) {
    super(message);
  }
}

/** The refusal in an error frame or an HTTP answer. */
export function refusalFrom(said: ErrorBody): Refusal {
  const refusal = new Refusal(said.code, said.message, said.suggestion);
  refusal.kind = said.kind;
  refusal.worded = fetchWordsFor(said);
  // Worded when it is read, since a move from before a reload may be refused before its game has loaded.
  return Object.defineProperty(refusal, "message", { get: () => obstacleText(said) });
}

export async function throwOnceWorded(refusal: Refusal): Promise<never> {
  await refusal.worded;
  throw refusal;
}

export function unreachable(): Refusal {
  return new Refusal("unavailable", t("server.unreachable"));
}

export function codeOf(error: unknown): Code | undefined {
  return error instanceof Refusal ? error.code : undefined;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
