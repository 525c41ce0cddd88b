import type { PartyReport, PartyRoundReport, PartySecretReport, PartySideReport } from "../../protocol.ts";
import { listed } from "../../ui/text.ts";
import { Meter, Section } from "../parts.tsx";
import type { ReviewProps, Side } from "../recap.ts";
import { Guesses } from "./Guesses.tsx";
import { Secret } from "./Scene.tsx";
import { sidesOf } from "./sides.tsx";

const DIFFICULTIES: PartySecretReport["difficulty"][] = ["gentle", "fair", "tough", "fiendish"];
const FAMILIARITY: Record<PartySecretReport["familiarity"], string> = {
  everyday: "An everyday word",
  familiar: "A familiar word",
  rare: "A rare word",
  unlisted: "A word that has since left the list",
};
const EVEN_LUCK = 50;
const NOTABLE_LUCK = 12;

/** Something kind to say, where there is something. */
function praise({ skill, luck }: PartySideReport, all: PartySideReport[]): string {
  const sharpest = skill !== null && all.every((other) => (other.skill ?? 0) <= skill);
  const tilt = (luck ?? EVEN_LUCK) - EVEN_LUCK;
  return [sharpest && "Sharpest guesses", Math.abs(tilt) >= NOTABLE_LUCK && (tilt > 0 ? "Lucky" : "Unlucky")]
    .filter(Boolean).join(" · ");
}

function Hardness({ round: { secret, boards }, sides }: { round: PartyRoundReport; sides: Side[] }) {
  const { word, familiarity, par, table_mean, solver_path, neighbours } = secret;
  const finders = boards.filter(({ solved }) => solved).map(({ side }) => sides[side].name);
  const everyone = finders.length > 1 && finders.length === boards.length;
  return (
    <dl class="after-facts">
      <div>
        <dt>How hard it proved</dt>
        <dd>
          {FAMILIARITY[familiarity]}, found by {everyone ? "everyone" : listed(finders) || "nobody"}. It usually takes
          {" "}
          <b>{par.toFixed(1)} rows</b>
          {table_mean !== null && (
            <>
              , and here it took <b>{table_mean.toFixed(1)}</b>
            </>
          )}.
        </dd>
      </div>
      <div>
        <dt>The expert bot’s way</dt>
        <dd>{solver_path.join(" → ")}{solver_path.at(-1) !== word && ", and even it missed"}</dd>
      </div>
      {neighbours.length > 0 && (
        <div>
          <dt>One letter away</dt>
          <dd>{listed(neighbours)}</dd>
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
          <table class="after-ratings">
            <thead>
              <tr class="eyebrow">
                <th scope="col">{sides[0].team ? "Team" : "Player"}</th>
                <th scope="col">Skill</th>
                <th scope="col">Luck</th>
              </tr>
            </thead>
            <tbody>
              {report.sides.map((side, index) => (
                <tr key={index}>
                  <th scope="row">
                    {sides[index].badge}
                    <p class="hint">{praise(side, report.sides)}</p>
                  </th>
                  <td>
                    <Meter value={side.skill} />
                  </td>
                  <td>
                    <Meter value={side.luck} />
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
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
            <Hardness round={round} sides={sides} />
            <div class="after-grid">
              {round.boards.map((board) => (
                <Guesses
                  key={board.side}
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
