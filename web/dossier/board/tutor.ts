/** Which hint or proof a player has asked to see. Its words are in `proofs/`, which is fetched only then. */

import { type Signal, useSignal } from "@preact/signals";
import type { Room } from "../../net/room.ts";
import type { CaseAssist, HintRequest, Proof } from "../../protocol.ts";
import { useDraft } from "../../ui/draft.ts";
import type { Lit } from "./lit.ts";

interface Place {
  row: string;
  letter: string;
}

export interface Tutor {
  open: boolean;
  /** The cell whose proof is on show. Without one, an open tutor shows the hint. */
  cell: Place | null;
  request: HintRequest | null;
  /** Null while it is on its way. */
  hint: CaseAssist["hint"] | null;
  /** Set by the page on show. */
  lit: Signal<Lit | undefined>;
  askWhy(cell: Place): void;
  askHint(): Promise<void>;
  explainHint(): Promise<void>;
  prove(row: string, letter: string): Promise<Proof>;
  rubOut(row: string, letter: string): Promise<void>;
  close(): void;
}

export function useTutor(room: Room, request: HintRequest | null): Tutor {
  const cell = useSignal<Place | null>(null);
  // A team shares its hint, but only the member who asked is shown it.
  const wantsHint = useDraft("tutor.hint", false);
  const lit = useSignal<Lit | undefined>(undefined);
  const asking = room.pendingOf("hint").length > 0;
  const assist = room.view.value!.assist;

  function show(what: Place | "hint" | null) {
    lit.value = undefined;
    wantsHint.value = what === "hint";
    cell.value = what === "hint" ? null : what;
  }

  return {
    open: cell.value !== null || (wantsHint.value && (asking || request !== null)),
    cell: cell.value,
    request,
    hint: !asking && assist && "hint" in assist ? assist.hint ?? null : null,
    lit,
    askWhy({ row, letter }) {
      if (cell.value?.row !== row || cell.value.letter !== letter) show({ row, letter });
    },
    askHint() {
      show("hint");
      return room.send({ type: "hint" });
    },
    explainHint: () => room.send({ type: "hint", explain: true }),
    prove: (row, letter) => room.prove(row, letter),
    rubOut: (row, letter) => room.send({ type: "mark", row, letter, mark: null }),
    close: () => show(null),
  };
}
