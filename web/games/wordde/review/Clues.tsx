import { useSignal } from "@preact/signals";
import type { GameRecord, WordDeClueReview, WordDeReport } from "../../../protocol.ts";
import { classes } from "../../../ui/classes.ts";
import { Choice } from "../../../ui/fields.tsx";
import { Name } from "../../../ui/Name.tsx";
import { Count, Letters } from "../board/Letters.tsx";
import { actorAt, isOwnMove } from "../../../review/credit.ts";
import { Jump, Meter, Section } from "../../../review/parts.tsx";
import { Prose } from "../../../review/Prose.tsx";
import { nameAt, playerAt, type ReviewProps } from "../../../review/recap.ts";
import { ruledOut } from "./shares.ts";

function Advice({ record, clue }: { record: GameRecord; clue: WordDeClueReview }) {
  const { better, round, word, expected } = clue;
  if (!better) return round ? <p class="after-advice">★ We found no clearly better question.</p> : null;
  const advice = round
    ? `Sharper: ask ${nameAt(record, better.target)} about ${better.word}. That typically rules out ${
      ruledOut(better.expected)
    }% of the possibilities, where ${word} rules out ${ruledOut(expected)}%.`
    : `Quieter: open with ${better.word}. That would have ruled out only about ${
      ruledOut(better.gave)
    }% of the rivals’ possibilities.`;
  return (
    <p class="after-advice">
      <Prose record={record}>{advice}</Prose>
    </p>
  );
}

function occasion(record: GameRecord, { event, round, target }: WordDeClueReview): string {
  const when = round ? `Round ${round}, to ${nameAt(record, target)}` : "Opening";
  return isOwnMove(record, event) ? when : `${when}, by ${actorAt(record, event)}`;
}

/** The bits that each listener gained, the asker first. Whoever was asked knew the count already. */
function lessons({ by, target, taught, gave }: WordDeClueReview): [string, number][] {
  return Object.entries({ [by]: taught, ...gave }).filter(([seat]) => seat !== target);
}

export function Clues({ record, report, jump, seats }: ReviewProps<WordDeReport> & { seats: string[] }) {
  const asker = useSignal(seats.find((seat) => !playerAt(record, seat).bot) ?? seats[0]);
  return (
    <Section
      title="Clue by clue"
      lead="Each bar is the share of that player’s possibilities that the clue ruled out. A good question teaches you a lot, and your rivals little."
    >
      <div class="after-askers">
        <Choice
          label="Whose clues"
          value={asker.value}
          options={seats.map((seat) => [seat, <Name key={seat} of={playerAt(record, seat)} />])}
          onChange={(seat) => asker.value = seat}
        />
      </div>
      <ol class="plain-list after-grid after-clues">
        {report.clues.filter(({ by }) => by === asker.value).map((clue) => (
          <li key={clue.event} class="card">
            <p class="muted">
              <Prose record={record}>{occasion(record, clue)}</Prose>
            </p>
            <Jump to={clue.event} jump={jump}>
              <span class="cluster">
                <Letters letters={clue.word} label={clue.word} /> <Count of={clue.count} />
              </span>
            </Jump>
            <dl>
              {lessons(clue).map(([seat, bits]) => (
                <div key={seat} class={classes(seat !== clue.by && "rival")}>
                  <dt>
                    {seat === clue.by ? "Taught" : "Gave"} <Name of={playerAt(record, seat)} plain />
                  </dt>
                  <dd>
                    <Meter value={ruledOut(bits)} unit="%" />
                  </dd>
                </div>
              ))}
            </dl>
            <Advice record={record} clue={clue} />
          </li>
        ))}
      </ol>
    </Section>
  );
}
