import type { GameRecord, WordDeClueReview } from "../../protocol.ts";
import { listed } from "../../ui/text.ts";
import { Count, Letters } from "../../wordde/Letters.tsx";
import { Jump, Meter } from "../parts.tsx";
import { nameAt } from "../recap.ts";
import { ruledOut } from "./shares.ts";

interface CluesProps {
  record: GameRecord;
  clues: WordDeClueReview[];
  jump(event: number): void;
}

function gifts(record: GameRecord, { gave, target }: WordDeClueReview): string {
  const others = Object.entries(gave).filter(([seat]) => seat !== target);
  return listed(others.map(([seat, bits]) => `${nameAt(record, seat)} ${ruledOut(bits)}%`));
}

function advice(record: GameRecord, { better, round, expected }: WordDeClueReview): string | null {
  if (!better) return null;
  return round
    ? `Sharper: ask ${nameAt(record, better.target)} about ${better.word}. That promised ${
      ruledOut(better.expected)
    }%, and this one ${ruledOut(expected)}%.`
    : `Quieter: ${better.word} would have given the others about ${ruledOut(better.gave)}%.`;
}

export function Clues({ record, clues, jump }: CluesProps) {
  return (
    <>
      <p class="hint">Each figure is the share of someone’s possibilities that the clue ruled out.</p>
      <ol class="plain-list after-clues">
        {clues.map((clue) => (
          <li key={clue.event}>
            <div>
              <p class="muted">{clue.round ? `Round ${clue.round}, to ${nameAt(record, clue.target)}` : "Opening"}</p>
              <Jump onClick={() => jump(clue.event)}>
                <Letters letters={clue.word} label={clue.word} /> <Count of={clue.count} />
              </Jump>
            </div>
            {clue.round > 0 && (
              <div>
                <p class="muted">Learnt</p>
                <Meter value={ruledOut(clue.taught)} unit="%" />
              </div>
            )}
            <div class="after-notes">
              <p>Gave {gifts(record, clue)}</p>
              {clue.better && <p class="after-advice">{advice(record, clue)}</p>}
            </div>
          </li>
        ))}
      </ol>
    </>
  );
}
