import { type Agency, agencyAt } from "../../../dossier/board/agency.ts";
import { Count, Letters } from "../../../dossier/board/Letters.tsx";
import type { CaseAccusation, CaseClue } from "../../../protocol.ts";
import { t } from "./messages.ts";

interface QuestionsProps {
  title: string;
  rivals: Agency[];
  questions: (CaseClue & { suspects?: number })[];
  /** The wrong ones are listed, since they count as questions. */
  accusations?: CaseAccusation[];
}

/** One side of the comparison with the expert. */
export function Questions({ title, rivals, questions, accusations = [] }: QuestionsProps) {
  const wrong = accusations.filter(({ right }) => !right);
  return (
    <div class="case-questions dossier-paper" role="group" aria-label={title}>
      <h3 class="dossier-label">{title}</h3>
      {questions.length + wrong.length === 0 ? <p class="hint">{t("result.none")}</p> : (
        <ol class="plain-list">
          {questions.map(({ target, word, count, suspects }) => (
            <li key={word}>
              <small class={`case-asked ${agencyAt(rivals, target).hue}`}>{agencyAt(rivals, target).name}</small>
              <Letters letters={word} label={word} />
              <Count of={count} />
              {suspects !== undefined && <small class="muted">{t("result.suspects", { suspects })}</small>}
            </li>
          ))}
          {wrong.map(({ rogues, cost }, index) => (
            <li key={index}>
              <Letters letters={rogues} look="rogue" />
              <small>{t("result.wrong", { cost })}</small>
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}
