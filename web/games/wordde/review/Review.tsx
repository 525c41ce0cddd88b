import type { WordDeReport } from "../../../protocol.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { hueOf, Name } from "../../../ui/Name.tsx";
import { plural } from "../../../ui/text.ts";
import { Jump, Section } from "../../../review/parts.tsx";
import { Prose } from "../../../review/Prose.tsx";
import { playerAt, type ReviewProps } from "../../../review/recap.ts";
import { Answers } from "./Answers.tsx";
import { Clues } from "./Clues.tsx";
import { OddsChart, OddsTable } from "./OddsChart.tsx";

function CaseFile({ record, report, jump, seat }: ReviewProps<WordDeReport> & { seat: string }) {
  const review = report.players[seat];
  const sure = review.odds.find(({ event }) => event === review.sure_at);

  function cause(index: number): string {
    const { event } = record.events[index];
    return "word" in event ? event.word : "revealed" in event ? `the spare ${event.revealed}` : "the deal";
  }

  return (
    <article class={`card stack after-file ${hueOf(seat)}`}>
      <h3>
        <Name of={playerAt(record, seat)} />
        <small>{plural(review.score, "point")}</small>
      </h3>
      <OddsChart rogues={report.rogues} odds={review.odds} sureAt={review.sure_at} />
      <p class="after-sure">
        {sure
          ? (
            <Jump to={sure.event} jump={jump}>
              <Icon name="flag" /> Could have been sure in round {sure.round}, after{" "}
              <Prose record={record}>{cause(sure.event)}</Prose>
            </Jump>
          )
          : <span class="muted">Never had enough clues to be sure.</span>}
      </p>
      <Answers record={record} review={review} />
      <details class="after-fold">
        <summary>The chart in numbers</summary>
        <OddsTable
          rogues={report.rogues}
          odds={review.odds}
          cause={(event) => <Prose record={record}>{cause(event)}</Prose>}
        />
      </details>
    </article>
  );
}

export function Review(props: ReviewProps<WordDeReport>) {
  const { players } = props.report;
  const bestFirst = Object.keys(players).sort((a, b) => players[b].score - players[a].score);
  return (
    <>
      <Section
        title="The case files"
        lead="Each chart shows how strongly the clues pointed that player to each true rogue, turn by turn: a full strip is certainty. Below are their answers and the likeliest letters at the time, with the right ones ringed."
      >
        <div class="after-grid">{bestFirst.map((seat) => <CaseFile key={seat} seat={seat} {...props} />)}</div>
      </Section>
      <Clues seats={bestFirst} {...props} />
    </>
  );
}
