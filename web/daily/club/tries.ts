import type { Club, ClubMember, Day, GameName } from "../../protocol.ts";
import { tryAt } from "../puzzles.ts";

export interface Try {
  member: ClubMember;
  day: Day;
}

/** Who has tried a puzzle: the solved by their scores, then the unsolved, then those who are still at it. */
export function triesAt({ members, language }: Club, game: GameName, date: string): Try[] {
  const stage = ({ day }: Try) => day.solved ? 0 : day.finished ? 1 : 2;
  return members
    .flatMap((member) => {
      const day = tryAt(member.days, { game, language, date });
      return day ? [{ member, day }] : [];
    })
    .sort((one, other) => stage(one) - stage(other) || (one.day.score ?? 0) - (other.day.score ?? 0));
}

/** Who has played this week: most solved first, and then the lowest total. */
export function weekAt({ members }: Club, game: GameName) {
  return members
    .filter(({ days }) => days.some((day) => day.game === game))
    .map((member) => {
      const solved = member.days.filter((day) => day.game === game && day.solved);
      return { member, solved: solved.length, total: solved.reduce((sum, { score }) => sum + score!, 0) };
    })
    .sort((one, other) => other.solved - one.solved || one.total - other.total);
}
