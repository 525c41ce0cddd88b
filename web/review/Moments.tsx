import type { Fetched } from "../net/fetched.ts";
import type { Analysis, GameRecord } from "../protocol.ts";
import { Icon } from "../ui/Icon.tsx";
import { Prose } from "../ui/Prose.tsx";
import { rich, t, unseen } from "./messages.ts";
import { Jump, Section, Trouble } from "./parts.tsx";
import type { JumpTo, Recap } from "./recap.ts";

interface MomentsProps {
  record: GameRecord;
  recap: Recap;
  analysis: Fetched<Analysis>;
  jump: JumpTo;
}

export function Moments({ record, recap, analysis: { answer, failure }, jump }: MomentsProps) {
  return (
    <Section title={t("moments.title")}>
      {answer?.report
        ? (
          <ol class="plain-list after-grid after-moments">
            {answer.report.moments.map((moment) => {
              const { title, text } = recap.moment(moment, record) ?? moment;
              return (
                <li key={moment.kind} class="card">
                  <h3>{title}</h3>
                  <p>
                    <Prose names={record.players}>{text}</Prose>
                  </p>
                  <Jump to={moment.event} jump={jump}>
                    <Icon name="play" /> {rich("moments.watch", { title, unseen })}
                  </Jump>
                </li>
              );
            })}
          </ol>
        )
        : failure
        ? <Trouble title={t("analysis.failed")} failure={failure} />
        : <Working percent={Math.round(100 * (answer?.progress ?? 0))} />}
    </Section>
  );
}

function Working({ percent }: { percent: number }) {
  return (
    <div class="after-state">
      <Icon name="bulb" />
      <strong>{t("analysis.progress", { percent })}</strong>
      <progress aria-label={t("analysis.label")} max={100} value={percent} />
      <p class="hint">{t("analysis.patience")}</p>
    </div>
  );
}
