import { useSignal } from "@preact/signals";
import type { GameRecord, WordDeClueReview, WordDeReport } from "../../../protocol.ts";
import { classes } from "../../../ui/classes.ts";
import { Choice } from "../../../ui/fields.tsx";
import { actorAt, isOwnMove } from "../../../review/credit.ts";
import { Jump, Meter, Section } from "../../../review/parts.tsx";
import { Prose } from "../../../ui/Prose.tsx";
import type { ReviewProps } from "../../../review/recap.ts";
import { SideName } from "../../../ui/ShortName.tsx";
import { Count, Letters } from "../../../dossier/board/Letters.tsx";
import { agenciesIn, agencyIn, inTeams } from "./agencies.ts";
import { rich, t } from "./messages.ts";
import { ruledOut } from "./shares.ts";

function Advice({ record, clue }: { record: GameRecord; clue: WordDeClueReview }) {
  const { better, round, word, expected } = clue;
  if (!better) return round ? <p class="after-advice">{t("clues.best")}</p> : null;
  return (
    <p class="after-advice">
      {round
        ? rich("clues.sharper", {
          who: agencyIn(record, better.target),
          better: better.word,
          betterShare: ruledOut(better.expected),
          word,
          share: ruledOut(expected),
        })
        : rich("clues.quieter", { better: better.word, share: ruledOut(better.gave) })}
    </p>
  );
}

/** When a clue was given and to whom, and by whom if that is not plain. */
function heading(record: GameRecord, { event, round, target, player }: WordDeClueReview) {
  const when = { round, who: agencyIn(record, target) };
  if (!player && isOwnMove(record, event)) return rich("clues.when", when);
  return rich("clues.when_and_by", { ...when, actor: <Prose names={record.players}>{actorAt(record, event)}</Prose> });
}

/** The bits that each listener gained, the asker first. Whoever was asked knew the count already. */
function bitsGained({ by, target, taught, gave }: WordDeClueReview): [string, number][] {
  return Object.entries({ [by]: taught, ...gave }).filter(([seat]) => seat !== target);
}

export function Clues({ record, report, jump, seats }: ReviewProps<WordDeReport> & { seats: string[] }) {
  const asker = useSignal(seats.find((seat) => agencyIn(record, seat).members.some(({ bot }) => !bot)) ?? seats[0]);
  const name = (seat: string) => <SideName of={agencyIn(record, seat)} among={agenciesIn(record)} />;
  return (
    <Section title={t("clues.title")} lead={t("clues.lead", { teams: inTeams(record) })}>
      <div class="after-askers">
        <Choice
          label={t("clues.whose")}
          value={asker.value}
          options={seats.map((seat) => [seat, name(seat)])}
          onChange={(seat) => asker.value = seat}
        />
      </div>
      <ol class="plain-list after-grid after-clues">
        {report.clues.filter(({ by }) => by === asker.value).map((clue) => (
          <li key={clue.event} class="card">
            <p class="muted">
              {heading(record, clue)}
            </p>
            <Jump to={clue.event} jump={jump}>
              <span class="cluster">
                <Letters letters={clue.word} label={clue.word} /> <Count of={clue.count} />
              </span>
            </Jump>
            <dl>
              {bitsGained(clue).map(([seat, bits]) => (
                <div key={seat} class={classes(seat !== clue.by && "rival")}>
                  <dt>
                    {rich(seat === clue.by ? "clues.taught" : "clues.gave", { who: agencyIn(record, seat) })}
                  </dt>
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
