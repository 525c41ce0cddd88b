import type { GameRecord, PartyReport, PartyToughestWord } from "../../../protocol.ts";
import { moverName } from "../../../review/credit.ts";
import { leaderLeft, type WordedMoment } from "../../../review/recap.ts";
import { t } from "./messages.ts";
import { sidesOf } from "./sides.tsx";

type Moment = PartyReport["moments"][number];

// Beyond these, a sentence gives the count and not the names.
const MOST_TIED_NAMED = 4;
const MOST_FINDERS_NAMED = 3;

function toughestWord({ by, word, finders, boards, missed, last_row }: PartyToughestWord, record: GameRecord): string {
  const chose = { who: by ? moverName(record, by) : t("computer"), word };
  if (last_row === null) return t("moment.unfound", chose);
  if (!missed) return t("moment.allFound", { ...chose, several: finders.length > 1, rows: last_row });
  if (finders.length > MOST_FINDERS_NAMED) {
    return t("moment.someFound", { ...chose, found: finders.length, count: boards });
  }
  return t("moment.fewFound", { ...chose, finders: finders.map((finder) => moverName(record, finder)) });
}

function textOf(moment: Exclude<Moment, { kind: "leader_left" }>, record: GameRecord, names: string[]): string {
  if (moment.kind === "tied") {
    const { sides, total } = moment;
    if (sides.length > MOST_TIED_NAMED) return t("moment.manyTied", { count: sides.length, total });
    return t("moment.tied", { sides: sides.map((side) => names[side]), total });
  }
  if (moment.kind === "solo") {
    const { side, found, rounds, total } = moment;
    return t("moment.solo", { side: names[side], found, rounds, total });
  }
  if (moment.kind === "toughest_word") {
    const hides = moment.neighbours.length > 0 ? [t("moment.neighbours", { words: moment.neighbours })] : [];
    return [toughestWord(moment, record), ...hides].join(" ");
  }
  // A kind that is newer than the page may have no mover.
  const played = { who: moment.by && moverName(record, moment.by), word: moment.word };
  switch (moment.kind) {
    case "won": {
      const { round, row, alone, side, margin } = moment;
      return t("moment.won", { ...played, round, row: row ?? 0, alone, side: names[side], margin });
    }
    case "first_row":
    case "last_row":
      return t(`moment.${moment.kind}`, played);
    case "long_shot":
      return t("moment.long_shot", { ...played, before: moment.words_before });
    case "near_miss":
      return t("moment.near_miss", { ...played, secret: moment.secret });
    case "sharp_guess":
    case "lucky_guess":
      return t(`moment.${moment.kind}`, { ...played, before: moment.words_before, after: moment.words_after });
    case "second_chance":
      return t("moment.second_chance", { ...played, corrected: moment.corrected });
  }
}

export function moment(moment: Moment, record: GameRecord): WordedMoment | undefined {
  const names = sidesOf(record).map(({ name }) => name);
  if (moment.kind === "leader_left") {
    return leaderLeft(moment.gone.map((side) => names[side]), moment.winners.map((side) => names[side]));
  }
  if (moment.kind === "solo" && moment.found === 0) {
    return { title: t("moment.soloLost.title"), text: t("moment.soloLost", { side: names[moment.side] }) };
  }
  const text = textOf(moment, record, names);
  return text ? { title: t(`moment.${moment.kind}.title`), text } : undefined;
}
