import type { ComponentChildren } from "preact";
import type { GameRecord, PartyGuesserReport, PartyReport, PartySideReport } from "../../../protocol.ts";
import { classes } from "../../../ui/classes.ts";
import { Avatar, Name } from "../../../ui/Name.tsx";
import { moverName } from "../../../review/credit.ts";
import { Meter } from "../../../review/parts.tsx";
import { Prose } from "../../../ui/Prose.tsx";
import { front, isCrowd, ownFirst } from "../../../review/crowd.ts";
import { playerAt, type ReviewProps } from "../../../review/recap.ts";
import { t } from "./messages.ts";
import { contendersOf, sideAt, sidesOf } from "./sides.tsx";

const EVEN_LUCK = 50;
const NOTABLE_LUCK = 12;

/** A teammate who only typed in the last word left has not shown much. */
function contenders({ team, guessers }: PartySideReport): PartyGuesserReport[] {
  return guessers.filter(({ guesses }) => team === null || guesses > 1);
}

/** Something kind to say, where there is something. It is only for a player's own guesses, and only if they stayed. */
function awards(record: GameRecord, report: PartyReport, guesser: PartyGuesserReport): string[] {
  const all = report.sides.flatMap(contenders);
  if (guesser.by.stand_in !== false || playerAt(record, guesser.by.seat).left || !all.includes(guesser)) return [];
  const tilt = (guesser.luck ?? EVEN_LUCK) - EVEN_LUCK;
  return [
    ...all.length > 1 && all.every(({ skill }) => skill <= guesser.skill) ? [t("award.sharpest")] : [],
    ...Math.abs(tilt) >= NOTABLE_LUCK ? [t(tilt > 0 ? "award.lucky" : "award.unlucky")] : [],
  ];
}

interface RowProps {
  of: { skill: number | null; luck: number | null };
  notes?: string[];
  inTeam?: boolean;
  children: ComponentChildren;
}

function Row({ of, notes = [], inTeam, children }: RowProps) {
  return (
    <tr class={classes(inTeam && "member")}>
      <th scope="row">
        {children}
        <p class="hint">{notes.join(" · ")}</p>
      </th>
      <td>
        <Meter value={of.skill} />
      </td>
      <td>
        <Meter value={of.luck} />
      </td>
    </tr>
  );
}

function Guesser({ record, of: { by } }: { record: GameRecord; of: PartyGuesserReport }) {
  const player = playerAt(record, by.seat);
  if (by.stand_in === false) return <Name of={player} />;
  return (
    <span class="after-stand-in">
      <Avatar of={{ ...player, bot: by.stand_in }} />
      <Prose names={record.players}>{moverName(record, by)}</Prose>
    </span>
  );
}

/** The reader's side first. Of a crowd, the others are only those who guessed best and did not come last. */
function sidesShown({ record, report, reader, partial }: RatingsProps): number[] {
  const own = sideAt(record, reader);
  const all = ownFirst([...report.sides.keys()].filter((side) => report.sides[side].ranked), (side) => side === own);
  if (partial) return all.filter((side) => side === own);
  if (!isCrowd(all)) return all;
  const skill = (side: number) => report.sides[side].skill ?? 0;
  const last = Math.max(...all.map((side) => report.sides[side].place ?? 0));
  const ahead = all.filter((side) => report.sides[side].place !== last);
  const best = front(ahead.sort((a, b) => skill(b) - skill(a)), skill);
  return [...new Set([...all.filter((side) => side === own), ...best])];
}

type RatingsProps = Pick<ReviewProps<PartyReport>, "record" | "report" | "reader" | "partial">;

/** A line for each team, and for everyone who guessed: a person and their stand-in apart. */
export function Ratings(props: RatingsProps) {
  const { record, report, partial } = props;
  const sides = sidesOf(record);
  const ranked = contendersOf(record);
  const shown = sidesShown(props);
  return (
    <table class="after-ratings">
      {(partial || isCrowd(ranked)) && (
        <caption class="hint">
          {partial ? t("ratings.partial") : t("ratings.some", { shown: shown.length, count: ranked.length })}
        </caption>
      )}
      <thead>
        <tr class="eyebrow">
          <th scope="col">{t("ratings.side", { team: ranked[0].team })}</th>
          <th scope="col">{t("skill")}</th>
          <th scope="col">{t("luck")}</th>
        </tr>
      </thead>
      {shown.map((index) => {
        const side = report.sides[index];
        const { team, badge } = sides[index];
        const shared = team || side.guessers.length > 1;
        return (
          <tbody key={index}>
            {(team || side.guessers.length === 0) && <Row of={side}>{badge}</Row>}
            {side.guessers.map((guesser, place) => (
              <Row
                key={place}
                of={guesser}
                inTeam={team}
                notes={[
                  ...shared ? [t("ratings.guesses", { count: guesser.guesses })] : [],
                  ...partial ? [] : awards(record, report, guesser),
                ]}
              >
                <Guesser record={record} of={guesser} />
              </Row>
            ))}
          </tbody>
        );
      })}
    </table>
  );
}
