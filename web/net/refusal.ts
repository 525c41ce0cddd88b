import { signal } from "@preact/signals";
import type { Code, ErrorBody, Obstacle } from "../protocol.ts";
import { t } from "../ui/messages.ts";
import { sharedRefusals } from "./refusal-messages.ts";

type Wording = Pick<typeof sharedRefusals, "lookUp">;

const wordings = signal<Wording[]>([sharedRefusals]);

/** A game calls this as it loads, with the words for its own kinds. */
export function addRefusals(wording: Wording): void {
  wordings.value = [...wordings.peek(), wording];
}

/** The server's reason in the page's language, or in its own English if the kind is newer than this page. */
export function obstacleText({ kind, params, message }: Omit<Obstacle, "code">): string {
  return wordings.value.map(({ lookUp }) => lookUp(kind, params)).find(Boolean) ?? message;
}

/** The server said no, or could not be reached (`unavailable`). The message is in words for a player. */
export class Refusal extends Error {
  constructor(readonly code: Code, message: string, readonly suggestion?: string | null) {
    super(message);
  }
}

/** The refusal in an error frame or an HTTP answer. */
export function refusalFrom(said: ErrorBody): Refusal {
  const refusal = new Refusal(said.code, said.message, said.suggestion);
  // Worded when it is read, since a move from before a reload may be refused before its game has loaded.
  return Object.defineProperty(refusal, "message", { get: () => obstacleText(said) });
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
