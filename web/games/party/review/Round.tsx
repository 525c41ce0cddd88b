import { useSignal } from "@preact/signals";
import { formatNumber } from "../../../locales/formats.ts";
import type {
  GameRecord,
  PartyBoardReport,
  PartyReport,
  PartyRoundReport,
  PartySecretReport,
} from "../../../protocol.ts";
import { actorAt, isOwnMove } from "../../../review/credit.ts";
import { isCrowd, ownFirst } from "../../../review/crowd.ts";
import { PlayerSelect } from "../../../review/PlayerSelect.tsx";
import type { ReviewProps } from "../../../review/recap.ts";
import { Prose } from "../../../ui/Prose.tsx";
import { Meaning, useWordCheck } from "../play/Meaning.tsx";
import { Guesses } from "./Guesses.tsx";
import { rich, t } from "./messages.ts";
import { Computer, Secret } from "./Scene.tsx";
import { contendersOf, drawOf, sideAt, sidesOf } from "./sides.tsx";

const DIFFICULTIES: PartySecretReport["difficulty"][] = ["gentle", "fair", "tough", "fiendish"];

type RoundProps = ReviewProps<PartyReport> & { round: PartyRoundReport };

function howItWent(record: GameRecord, { side, ending, rows, rows_used }: PartyBoardReport): string {
  const { name, team } = sidesOf(record)[side];
  if (ending !== "solved") return t(`story.${ending}`, { side: name });
  return t("story.found", { who: actorAt(record, rows.at(-1)!.event), team, side: name, row: rows_used });
}

/** Of a crowd, only the reader is named. */
function story({ record, round: { host, secret, boards }, reader, partial }: RoundProps): string[] {
  const count = contendersOf(record).length;
  const counted = isCrowd(contendersOf(record));
  const chosenByAnother = host !== null && (sidesOf(record)[host].team || !isOwnMove(record, secret.event));
  return [
    ...chosenByAnother ? [t("story.chose", { who: actorAt(record, secret.event) })] : [],
    ...counted && !partial ? [t("story.count", { found: secret.found_by, count })] : [],
    ...boards.filter(({ side }) => !counted || side === sideAt(record, reader)).map((board) =>
      howItWent(record, board)
    ),
  ];
}

function Facts(props: RoundProps) {
  const { record, round: { secret: { word, familiarity, par, solver_path, neighbours } } } = props;
  const listed = familiarity === "unlisted" && drawOf(record).options.secrets === "list";
  const told = story(props);
  return (
    <dl class="after-facts">
      {told.length > 0 && (
        <div>
          <dt>{t("story.title")}</dt>
          <dd>
            <Prose names={record.players}>{told}</Prose>
          </dd>
        </div>
      )}
      <div>
        <dt>{t("hardness.title")}</dt>
        <dd>
          {rich("hardness", {
            familiarity: listed ? "listed" : familiarity,
            par: formatNumber(par, { minimumFractionDigits: 1, maximumFractionDigits: 1 }),
          })}
        </dd>
      </div>
      <div>
        <dt>{t("expert.title")}</dt>
        <dd>{rich("expert", { path: solver_path.join(" → "), missed: solver_path.at(-1) !== word })}</dd>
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

/** The reader's board first. Of a crowd, the only other is the round's best, until the reader picks one. */
function Boards({ record, round, reader, partial, jump }: RoundProps) {
  const sides = sidesOf(record);
  const own = sideAt(record, reader);
  const crowd = isCrowd(contendersOf(record));
  const others = round.boards.filter(({ side }) => side !== own);
  const [best] = others.filter(({ solved }) => solved).sort((a, b) => a.rows_used - b.rows_used);
  const picked = useSignal<string | null | undefined>(undefined);
  const other = picked.value === undefined ? best?.side : sideAt(record, picked.value);
  const shown = round.boards.filter(({ side }) => !crowd || side === own || side === other);
  return (
    <>
      <div class="after-grid">
        {ownFirst(shown, ({ side }) => side === own).map((board) => (
          <Guesses key={board.side} {...{ record, board, jump }} side={sides[board.side]} secret={round.secret.word} />
        ))}
      </div>
      {crowd && !partial && (
        <PlayerSelect
          label={t("rounds.another")}
          none={t("rounds.nobody")}
          players={others.flatMap(({ side }) => sides[side].players)}
          seat={other === own ? null : sides[other]?.players[0].seat ?? null}
          onChange={(seat) => picked.value = seat}
        />
      )}
    </>
  );
}

function SecretMeaning({ word, language }: { word: string; language: string }) {
  return <Meaning check={useWordCheck(word, language)} language={language} shown={word} />;
}

/** Its inside is drawn, and its word's meaning fetched, only once it has been opened. */
export function Round(props: RoundProps) {
  const { record, language, round: { round, host, secret: { word, difficulty } } } = props;
  const opened = useSignal(round === 1);
  return (
    <details class="card after-fold" open={round === 1} onToggle={() => opened.value = true}>
      <summary>
        <div class="after-round">
          <h3>
            <span class="eyebrow">{t("rounds.hosted", { round })}</span>{" "}
            {host === null ? <Computer /> : sidesOf(record)[host].badge}
          </h3>
          <Secret word={word} length={language.word_length} />
          <span class="after-difficulty" style={{ "--level": DIFFICULTIES.indexOf(difficulty) + 1 }}>
            {t(`difficulty.${difficulty}`)}
          </span>
        </div>
      </summary>
      {opened.value && (
        <>
          <SecretMeaning word={word} language={language.code} />
          <Facts {...props} />
          <Boards {...props} />
        </>
      )}
    </details>
  );
}
