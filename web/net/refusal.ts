import type { Code } from "../protocol.ts";

/** The server said no, or could not be reached (`unavailable`). The message is in words for a player. */
export class Refusal extends Error {
  constructor(readonly code: Code, message: string, readonly suggestion?: string | null) {
    super(message);
  }
}

export function codeOf(error: unknown): Code | undefined {
  return error instanceof Refusal ? error.code : undefined;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
