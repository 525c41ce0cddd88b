import { ProofFigure } from "../../../dossier/proofs/ProofFigure.tsx";
import type { CaseReport } from "../../../protocol.ts";
import { Section } from "../../../review/parts.tsx";
import { playerAt, type ReviewProps } from "../../../review/recap.ts";
import { Prose } from "../../../ui/Prose.tsx";
import { Questions } from "../play/Questions.tsx";
import { rivalsOf } from "../play/table.ts";
import { dealOf } from "./deal.ts";
import { t } from "./messages.ts";

export function Review({ record, report }: ReviewProps<CaseReport>) {
  const deal = dealOf(record);
  const rivals = rivalsOf(Object.keys(deal.rivals));
  const setting = { agencies: rivals, own: deal.seat, clues: [...deal.clues, ...report.questions] };
  const lead = t("questions.lead", { sure: report.sure_after !== null, after: report.sure_after ?? 0 });
  const theirs = t("questions.of", { who: playerAt(record, deal.seat) });
  return (
    <>
      {report.par !== null && (
        <Section title={t("questions.title")} lead={lead}>
          <div class="case-compared">
            <Questions title={theirs} rivals={rivals} questions={report.questions} />
            <Questions title={t("questions.experts")} rivals={rivals} questions={report.expert} />
          </div>
        </Section>
      )}
      <Section title={t("proofs.title")}>
        <div class="after-grid">
          {report.rogues.map(({ letter, steps }) => (
            <article key={letter} class="card stack">
              <h3>
                <Prose>{t(steps ? "proofs.rogue" : "proofs.none", { letter })}</Prose>
              </h3>
              {steps && <ProofFigure setting={setting} steps={steps} letter={letter} />}
            </article>
          ))}
        </div>
      </Section>
    </>
  );
}
