import type { Analysis, GameRecord } from "../protocol.ts";
import { Icon } from "../ui/Icon.tsx";
import type { Fetched } from "../net/fetched.ts";
import { Jump, Section, Trouble } from "./parts.tsx";
import { Prose } from "./Prose.tsx";
import type { JumpTo } from "./recap.ts";

interface MomentsProps {
  record: GameRecord;
  analysis: Fetched<Analysis>;
  jump: JumpTo;
}

export function Moments({ record, analysis: { answer, failure }, jump }: MomentsProps) {
  return (
    <Section title="The big moments">
      {answer?.report
        ? (
          <ol class="plain-list after-grid after-moments">
            {answer.report.moments.map(({ kind, event, title, text }) => (
              <li key={kind} class="card">
                <h3>{title}</h3>
                <p>
                  <Prose record={record}>{text}</Prose>
                </p>
                <Jump to={event} jump={jump}>
                  <Icon name="play" /> Watch it<span class="sr-only">{`: ${title}`}</span>
                </Jump>
              </li>
            ))}
          </ol>
        )
        : failure
        ? <Trouble title="No analysis yet" failure={failure} />
        : <Working percent={Math.round(100 * (answer?.progress ?? 0))} />}
    </Section>
  );
}

function Working({ percent }: { percent: number }) {
  return (
    <div class="after-state">
      <Icon name="bulb" />
      <strong>Going over every move: {percent}%</strong>
      <progress aria-label="Analysis" max={100} value={percent} />
      <p class="hint">This takes a few seconds, and only the first time.</p>
    </div>
  );
}
