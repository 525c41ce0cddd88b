import { useSignal } from "@preact/signals";
import type { GameRecord, WordDeClueReview, WordDeReport } from "../../protocol.ts";
import { classes } from "../../ui/classes.ts";
import { Choice } from "../../ui/fields.tsx";
import { Name } from "../../ui/Name.tsx";
import { Count, Letters } from "../../wordde/Letters.tsx";
import { Jump, Meter, Section } from "../parts.tsx";
import { nameAt, playerAt, type ReviewProps } from "../recap.ts";
import { ruledOut } from "./shares.ts";

function Advice({ record, clue }: { record: GameRecord; clue: WordDeClueReview }) {
  const { better, round, word, expected } = clue;
  if (!better) return round ? <p class="after-advice">★ We found no clearly better question.</p> : null;
  const why = round
    ? `, to ${nameAt(record, better.target)}. Typically ${ruledOut(better.expected)}%, against ${
      ruledOut(expected)
    }% for ${word}.`
    : ` would have given the others about ${ruledOut(better.gave)}%.`;
  return (
    <p class="after-advice">
      {round ? "Sharper" : "Quieter"}: <b>{better.word}</b>
      {why}
    </p>
  );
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
            <p class="muted">{clue.round ? `Round ${clue.round}, to ${nameAt(record, clue.target)}` : "Opening"}</p>
            <Jump to={clue.event} jump={jump}>
              <span class="cluster">
                <Letters letters={clue.word} label={clue.word} /> <Count of={clue.count} />
              </span>
            </Jump>
            <dl>
              {lessons(clue).map(([seat, bits]) => (
                <div key={seat} class={classes(seat !== clue.by && "rival")}>
                  <dt>{seat === clue.by ? "Taught" : "Gave"} {nameAt(record, seat)}</dt>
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
