import { useSignal } from "@preact/signals";
import { ownerOf, type Setting } from "../../../dossier/proofs/pages.ts";
import { ProofFigure } from "../../../dossier/proofs/ProofFigure.tsx";
import type { GameRecord, WordDeMissedFact } from "../../../protocol.ts";
import { eventsOf } from "../../../review/recap.ts";
import { agenciesIn } from "./agencies.ts";
import { rich, t } from "./messages.ts";

function MissedFact({ setting, fact }: { setting: Setting; fact: WordDeMissedFact }) {
  const { round, row, letter, holds, steps } = fact;
  const opened = useSignal(false);
  return (
    <details class="after-fold" onToggle={({ currentTarget }) => opened.value = currentTarget.open}>
      <summary>
        <span>{rich("missed.fact", { ...ownerOf(setting, row), round, letter, holds })}</span>
      </summary>
      {opened.value && <ProofFigure setting={setting} steps={steps} letter={letter} />}
    </details>
  );
}

interface MissedProps {
  record: GameRecord;
  seat: string;
  missed: WordDeMissedFact[];
  /** They are the reader's own. */
  own: boolean;
}

/** What an agency's answers got wrong though its clues proved it, each with its proof. */
export function Missed({ record, seat, missed, own }: MissedProps) {
  const facts = missed.filter((fact) => fact.seat === seat);
  if (facts.length === 0) return null;
  const setting = { agencies: agenciesIn(record), own: seat, clues: eventsOf(record, "clue_given") };
  return (
    <details class="after-fold after-missed" open={own}>
      <summary>{t("missed.title", { count: facts.length })}</summary>
      {facts.map((fact) => <MissedFact key={fact.row + fact.letter} setting={setting} fact={fact} />)}
    </details>
  );
}
