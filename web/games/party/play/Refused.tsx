import type { ComponentChildren } from "preact";
import { Prose } from "../../../ui/Prose.tsx";
import type { WordEntry } from "../../../ui/word-entry.ts";
import { withoutWords } from "./cover.tsx";

interface RefusedProps {
  entry: WordEntry;
  /** The word is hidden, so the reason must not spell it out. */
  covered?: boolean;
  /** Shown while nothing is refused. */
  children?: ComponentChildren;
}

/** Why the word was not played. */
export function Refused({ entry, covered, children }: RefusedProps) {
  const reason = entry.refusal.value;
  return (
    <div class="word-refusal hint">
      <p class="problem" role="alert">{reason && <Prose>{covered ? withoutWords(reason) : reason}</Prose>}</p>
      {!reason && children}
    </div>
  );
}
