import type { GameRecord, WordDeReport } from "../../../protocol.ts";
import { Jump, Section } from "../../../review/parts.tsx";
import type { ReviewProps } from "../../../review/recap.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { SideName } from "../../../ui/ShortName.tsx";
import { agenciesIn, agencyIn, inTeams } from "./agencies.ts";
import { Answers } from "./Answers.tsx";
import { Clues } from "./Clues.tsx";
import { rich, t } from "./messages.ts";
import { Missed } from "./Missed.tsx";
import { OddsChart, OddsTable } from "./OddsChart.tsx";

/** What moved the odds at this event, as a message's parameters. */
function causeAt(record: GameRecord, index: number) {
  const { event } = record.events[index];
  if (event.type === "clue_given") return { cause: "clue", letters: event.word };
  return "revealed" in event ? { cause: "spare", letters: event.revealed ?? "" } : { cause: "deal", letters: "" };
}

function CaseFile({ record, report, reader, jump, seat }: ReviewProps<WordDeReport> & { seat: string }) {
  const agency = agencyIn(record, seat);
  const review = report.players[seat];
  const sure = review.odds.find(({ event }) => event === review.sure_at);
  return (
    <article class={`card stack after-file ${agency.hue}`}>
      <h3>
        <SideName of={agency} among={agenciesIn(record)} />
        <small>{t("points", { points: review.score })}</small>
      </h3>
      <OddsChart rogues={report.rogues} odds={review.odds} sureAt={review.sure_at} />
      <p class="after-sure">
        {sure
          ? (
            <Jump to={sure.event} jump={jump}>
              <Icon name="flag" /> {rich("files.sure", { round: sure.round, ...causeAt(record, sure.event) })}
            </Jump>
          )
          : <span class="muted">{t("files.never_sure")}</span>}
      </p>
      <Answers record={record} review={review} />
      <Missed
        record={record}
        seat={seat}
        missed={report.missed ?? []}
        own={agency.members.some((each) => each.seat === reader)}
      />
      <details class="after-fold">
        <summary>{t("chart.numbers")}</summary>
        <OddsTable
          rogues={report.rogues}
          odds={review.odds}
          cause={(event) => rich("chart.cause", causeAt(record, event))}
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
      <Section title={t("files.title")} lead={t("files.lead", { teams: inTeams(props.record) })}>
        <div class="after-grid">{bestFirst.map((seat) => <CaseFile key={seat} seat={seat} {...props} />)}</div>
      </Section>
      <Clues seats={bestFirst} {...props} />
    </>
  );
}
