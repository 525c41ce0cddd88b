import type {
  GameRecord,
  PartyBoardReport,
  PartyReport,
  PartyRoundReport,
  PartySecretReport,
} from "../../../protocol.ts";
import { actorAt, isOwnMove } from "../../../review/credit.ts";
import { Section } from "../../../review/parts.tsx";
import { Prose } from "../../../review/Prose.tsx";
import type { ReviewProps, Side } from "../../../review/recap.ts";
import { Guesses } from "./Guesses.tsx";
import { Ratings } from "./Ratings.tsx";
import { Secret } from "./Scene.tsx";
import { sidesOf } from "./sides.tsx";

const DIFFICULTIES: PartySecretReport["difficulty"][] = ["gentle", "fair", "tough", "fiendish"];
const FAMILIARITY: Record<PartySecretReport["familiarity"], string> = {
  everyday: "An everyday word",
  familiar: "A familiar word",
  rare: "A rare word",
  unlisted: "A word that has since left the list",
};
const ROWS = 6;

function howItWent(record: GameRecord, { solved, rows, rows_used }: PartyBoardReport, { name, team }: Side): string {
  if (solved) {
    return `${actorAt(record, rows.at(-1)!.event)} found it${team ? ` for ${name}` : ""} on row ${rows_used}.`;
  }
  return rows_used === ROWS ? `${name} missed it.` : `${name} had rows left when the round ended.`;
}

function Hardness({ record, round, sides }: { record: GameRecord; round: PartyRoundReport; sides: Side[] }) {
  const { event, word, familiarity, par, solver_path, neighbours } = round.secret;
  const story = [
    ...sides[round.host].team || !isOwnMove(record, event) ? [`${actorAt(record, event)} chose it.`] : [],
    ...round.boards.map((board) => howItWent(record, board, sides[board.side])),
  ];
  return (
    <dl class="after-facts">
      <div>
        <dt>How it went</dt>
        <dd>
          <Prose record={record}>{story.join(" ")}</Prose>
        </dd>
      </div>
      <div>
        <dt>How hard it is</dt>
        <dd>
          {FAMILIARITY[familiarity]}. The normal bot averages <b>{par.toFixed(1)} rows</b> on it, counting a miss as 7.
        </dd>
      </div>
      <div>
        <dt>The expert bot’s way</dt>
        <dd>
          <span translate={false}>{solver_path.join(" → ")}</span>
          {solver_path.at(-1) !== word && ", and even it missed"}
        </dd>
      </div>
      {neighbours.length > 0 && (
        <div>
          <dt>One letter away</dt>
          <dd translate={false}>{neighbours.join(", ")}</dd>
        </div>
      )}
    </dl>
  );
}

export function Review({ record, report, jump }: ReviewProps<PartyReport>) {
  const sides = sidesOf(record);
  return (
    <>
      <Section
        title="Skill or luck?"
        lead="Skill is how close the guesses came to the best ones, out of 100. Luck is how kindly the tiles fell: 50 is even."
      >
        <div class="card">
          <Ratings record={record} report={report} />
        </div>
      </Section>
      <Section title="Word by word" lead="Open a round for every guess. Pick a guess to see it in the replay.">
        {report.rounds.map((round) => (
          <details key={round.round} class="card after-fold" open={round.round === 1}>
            <summary>
              <div class="after-round">
                <h3>
                  <span class="eyebrow">Round {round.round} · Host</span> {sides[round.host].badge}
                </h3>
                <Secret word={round.secret.word} />
                <span
                  class="after-difficulty"
                  style={{ "--level": DIFFICULTIES.indexOf(round.secret.difficulty) + 1 }}
                >
                  {round.secret.difficulty}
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
