import { formatNumber } from "../../../locales/formats.ts";
import type {
  GameRecord,
  PartyBoardReport,
  PartyReport,
  PartyRoundReport,
  PartySecretReport,
} from "../../../protocol.ts";
import { actorAt, isOwnMove } from "../../../review/credit.ts";
import { Section } from "../../../review/parts.tsx";
import { Prose } from "../../../ui/Prose.tsx";
import type { ReviewProps, Side } from "../../../review/recap.ts";
import { Guesses } from "./Guesses.tsx";
import { rich, t } from "./messages.ts";
import { Ratings } from "./Ratings.tsx";
import { Secret } from "./Scene.tsx";
import { sidesOf } from "./sides.tsx";

const DIFFICULTIES: PartySecretReport["difficulty"][] = ["gentle", "fair", "tough", "fiendish"];
const ROWS = 6;

function howItWent(record: GameRecord, { solved, rows, rows_used }: PartyBoardReport, { name, team }: Side): string {
  if (solved) {
    return t("story.found", { who: actorAt(record, rows.at(-1)!.event), team, side: name, row: rows_used });
  }
  return t(rows_used === ROWS ? "story.missed" : "story.cutShort", { side: name });
}

function Hardness({ record, round, sides }: { record: GameRecord; round: PartyRoundReport; sides: Side[] }) {
  const { event, word, familiarity, par, solver_path, neighbours } = round.secret;
  const story = [
    ...sides[round.host].team || !isOwnMove(record, event) ? [t("story.chose", { who: actorAt(record, event) })] : [],
    ...round.boards.map((board) => howItWent(record, board, sides[board.side])),
  ];
  return (
    <dl class="after-facts">
      <div>
        <dt>{t("story.title")}</dt>
        <dd>
          <Prose names={record.players}>{story}</Prose>
        </dd>
      </div>
      <div>
        <dt>{t("hardness.title")}</dt>
        <dd>
          {rich("hardness", {
            familiarity,
            par: formatNumber(par, { minimumFractionDigits: 1, maximumFractionDigits: 1 }),
          })}
        </dd>
      </div>
      <div>
        <dt>{t("expert.title")}</dt>
        <dd>
          {rich("expert", { path: solver_path.join(" → "), missed: solver_path.at(-1) !== word })}
        </dd>
      </div>
      {neighbours.length > 0 && (
        <div>
          <dt>{t("neighbours.title")}</dt>
          <dd translate={false}>{neighbours.join(", ")}</dd>
        </div>
      )}
    </dl>
  );
}

export function Review({ record, language, report, jump }: ReviewProps<PartyReport>) {
  const sides = sidesOf(record);
  return (
    <>
      <Section title={t("ratings.title")} lead={t("ratings.lead")}>
        <div class="card">
          <Ratings record={record} report={report} />
        </div>
      </Section>
      <Section title={t("rounds.title")} lead={t("rounds.lead")}>
        {report.rounds.map((round) => (
          <details key={round.round} class="card after-fold" open={round.round === 1}>
            <summary>
              <div class="after-round">
                <h3>
                  <span class="eyebrow">{t("rounds.hosted", { round: round.round })}</span> {sides[round.host].badge}
                </h3>
                <Secret word={round.secret.word} length={language.word_length} />
                <span
                  class="after-difficulty"
                  style={{ "--level": DIFFICULTIES.indexOf(round.secret.difficulty) + 1 }}
                >
                  {t(`difficulty.${round.secret.difficulty}`)}
                </span>
              </div>
            </summary>
            <Hardness record={record} round={round} sides={sides} />
            <div class="after-grid">
              {round.boards.map((board) => (
                <Guesses
                  key={board.side}
                  record={record}
                  board={board}
                  side={sides[board.side]}
                  secret={round.secret.word}
                  jump={jump}
                />
              ))}
            </div>
          </details>
        ))}
      </Section>
    </>
  );
}
