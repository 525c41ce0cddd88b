import { type ComponentChildren, Fragment } from "preact";
import type { WordDeOddsPoint } from "../../../protocol.ts";
import { Letters } from "../../../dossier/board/Letters.tsx";
import { t } from "./messages.ts";
import { percent } from "./shares.ts";

interface OddsProps {
  rogues: string;
  odds: WordDeOddsPoint[];
}

/** A strip for each rogue, which fills as the odds rise. Strips cannot hide one another, as lines would. */
export function OddsChart({ rogues, odds, sureAt }: OddsProps & { sureAt: number | null }) {
  const rounds = [...new Set(odds.map(({ round }) => round))];
  const starts = rounds.map((round) => odds.findIndex((point) => point.round === round));
  const sure = odds.findIndex(({ event }) => event === sureAt);
  const told = [...rogues].map((letter, rogue) =>
    t("chart.change", { letter, first: percent(odds[0].rogues[rogue]), last: percent(odds.at(-1)!.rogues[rogue]) })
  );
  return (
    <div class="after-chart" role="img" aria-label={t("chart.label", { changes: told.join(", ") })}>
      {[...rogues].map((letter, rogue) => {
        const steps = odds.map((point) => `V${(1 - point.rogues[rogue]).toFixed(3)}h1`).join("");
        return (
          <Fragment key={letter}>
            <Letters letters={letter} look="rogue" />
            <svg viewBox={`0 0 ${odds.length} 1`} preserveAspectRatio="none">
              <path class="area" d={`M0 1${steps}V1z`} />
              <path class="rounds" d={starts.slice(1).map((start) => `M${start} 0V1`).join("")} />
              <path class="line" d={`M0 ${1 - odds[0].rogues[rogue]}${steps}`} />
              {sure >= 0 && <path class="sure" d={`M${sure} -.1V1.1`} />}
            </svg>
            <b>{percent(odds.at(-1)!.rogues[rogue])}%</b>
          </Fragment>
        );
      })}
      <div class="after-axis">
        {rounds.map((round, index) => (
          <span key={round} style={{ flex: (starts[index + 1] ?? odds.length) - starts[index] }}>
            {round || t("chart.round")}
          </span>
        ))}
      </div>
    </div>
  );
}

/** The chart in numbers, without the turns that changed none of them. */
export function OddsTable({ rogues, odds, cause }: OddsProps & { cause(event: number): ComponentChildren }) {
  const rows = odds
    .map(({ event, round, rogues }) => ({ event, round, chances: rogues.map(percent) }))
    .filter(({ chances }, index, all) => String(chances) !== String(all[index - 1]?.chances));
  return (
    <table class="after-numbers">
      <thead>
        <tr>
          <th scope="col">{t("chart.after")}</th>
          <th scope="col">{t("chart.round")}</th>
          {[...rogues].map((letter) => <th key={letter} scope="col" translate={false}>{letter}</th>)}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ event, round, chances }) => (
          <tr key={event}>
            <th scope="row">{cause(event)}</th>
            <td>{round || "–"}</td>
            {chances.map((chance, rogue) => <td key={rogue}>{chance}%</td>)}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
