import type { PartyReport } from "../../../protocol.ts";
import { Section } from "../../../review/parts.tsx";
import type { ReviewProps } from "../../../review/recap.ts";
import { t } from "./messages.ts";
import { Ratings } from "./Ratings.tsx";
import { Round } from "./Round.tsx";

export function Review(props: ReviewProps<PartyReport>) {
  return (
    <>
      <Section title={t("ratings.title")} lead={t("ratings.lead")}>
        <div class="card">
          <Ratings {...props} />
        </div>
      </Section>
      <Section title={t("rounds.title")} lead={t("rounds.lead")}>
        {props.report.rounds.map((round) => <Round key={round.round} {...props} round={round} />)}
      </Section>
    </>
  );
}
