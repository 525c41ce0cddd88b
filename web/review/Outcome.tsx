import { gameClient } from "../games/registry.ts";
import { formatDate } from "../locales/formats.ts";
import type { GameRecord, PlayView } from "../protocol.ts";
import { Icon } from "../ui/Icon.tsx";
import { Prose } from "../ui/Prose.tsx";
import { caveats, withNote } from "./credit.ts";
import { isCrowd } from "./crowd.ts";
import { t } from "./messages.ts";
import { PlayerSelect } from "./PlayerSelect.tsx";
import { hasSeat, type Recap, type Side, winning } from "./recap.ts";
import { ranked, Scores } from "./Scores.tsx";
import { Share } from "./Share.tsx";

const MINUTE_MS = 60_000;

function whoWon(sides: Side[]): string {
  const winners = sides.filter((side) => side.won);
  if (winners.length === sides.length && sides.length > 2) return t("outcome.everyone");
  return winners.length > 0 ? t("outcome.cheer", { winning: winning(winners) }) : winning(winners);
}

function summaryLine(record: GameRecord, side: Side): string {
  const [first] = side.players;
  const note = side.team ? side.gone && t("caveat.gone", { how: "left" }) : !first.bot && caveats(record, first);
  const line = [
    side.trail,
    side.scoreText
      ? t("summary.scored", { who: side.name, score: side.scoreText })
      : t("summary.side", { who: side.name, score: side.score }),
    ...side.won ? ["🏆"] : [],
  ];
  return withNote(line.join(" "), note);
}

interface OutcomeProps {
  record: GameRecord;
  recap: Recap;
  /** Undefined while they are being fetched. */
  views?: PlayView[];
  reader: string | null;
  onReader(seat: string | null): void;
}

export function Outcome({ record, recap, views, reader, onReader }: OutcomeProps) {
  const { title } = gameClient(record.game);
  const sides = ranked(recap.sides(record), recap.lowestWins(record));
  const crowd = isCrowd(sides);
  const headline = recap.headline?.(record) ?? whoWon(sides);
  const day = formatDate(record.finished_at, { dateStyle: "medium" });
  const minutes = Math.max(1, Math.round((record.finished_at - record.started_at) / MINUTE_MS));
  const [scoring, ...options] = recap.terms(record);
  const pictured = sides.find((side) => hasSeat(side, reader)) ?? sides[0];
  const summary = [
    t("summary.headline", { game: title, headline }),
    ...crowd ? [t("summary.crowd", { count: sides.length })] : [],
    ...(crowd ? [pictured] : sides).map((side) => summaryLine(record, side)),
    scoring,
    ...(views && recap.picture?.(pictured, record, views)) ?? [],
  ];
  return (
    <header class="card after-outcome">
      <div class="after-headline">
        <span class="after-cup">
          <Icon name={sides.some(({ won }) => won) ? "trophy" : "flag"} />
        </span>
        <p class="eyebrow">{title}</p>
        <h1>
          <Prose names={record.players}>{headline}</Prose>
        </h1>
        <p class="hint">
          <Prose names={record.players}>
            {[day, t("outcome.minutes", { count: minutes }), ...options].join(" · ")}
          </Prose>
        </p>
      </div>
      <div class="stack">
        <Scores record={record} sides={sides} reader={reader} />
        <p class="hint">{scoring}</p>
        {crowd && (
          <PlayerSelect
            label={t("outcome.reader")}
            none={t("outcome.nobody")}
            players={sides.flatMap(({ players }) => players)}
            seat={reader}
            onChange={onReader}
          />
        )}
      </div>
      <Share record={record} summary={summary} whole={Boolean(views || !recap.picture)} />
    </header>
  );
}
