import { Deduction, ExampleDeal, Opening } from "./Figures.tsx";
import { rich, t } from "./messages.ts";

const POINTS_BY_ROUND = [[4, 4], [5, 7], [6, 10]];

export function Rules() {
  return (
    <>
      <p>
        <span class="dossier-stamp">{t("rules.stamp")}</span>
      </p>
      {rich("rules.story")}
      <p class="hint">{t("rules.players")}</p>

      {rich("rules.deal")}
      <ExampleDeal />

      {rich("rules.opening")}
      <Opening />

      {rich("rules.questions")}

      {rich("rules.answers")}
      <dl class="wordde-figure wordde-points">
        {POINTS_BY_ROUND.map(([round, points]) => (
          <div key={round}>
            <dt class="dossier-label">{t("rules.round", { round })}</dt>
            <dd>{rich("rules.points", { points })}</dd>
          </div>
        ))}
      </dl>
      {rich("rules.last_answer")}

      {rich("rules.deduction")}
      <Deduction />

      {rich("rules.notes")}
      {rich("rules.teams")}
      {rich("rules.tips")}
    </>
  );
}
