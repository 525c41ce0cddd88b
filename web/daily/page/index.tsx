/** A puzzle's own address: the way in, the game, and its ending. */

import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { preloadGame } from "../../games/registry.ts";
import { useFetched } from "../../net/fetched.ts";
import { asPerson, ensurePerson, person } from "../../net/person.ts";
import type { GameName, SeatGranted } from "../../protocol.ts";
import { myName } from "../../shell/my-name.ts";
import { syncToday, today } from "../own-date.ts";
import { isDate } from "../dates.ts";
import { allTries } from "../history.ts";
import { type PuzzleName, puzzlePath, takeTap, tryAt } from "../puzzles.ts";
import { Invitation } from "./Invitation.tsx";
import { t } from "./messages.ts";
import { CannotOpen, Opening } from "./notices.tsx";
import { PuzzleRoom } from "./PuzzleRoom.tsx";

/** `path` is what follows the game in the address: a date, a language, both or neither. */
export function PuzzlePage({ game, path }: { game: GameName; path: string[] }) {
  const named = /^[a-z]{2}$/.test(path.at(-1) ?? "");
  const [date] = named ? path.slice(0, -1) : path;
  if (date && !isDate(date)) return <CannotOpen why={t("puzzle.badDate")} />;
  return <Puzzle game={game} language={named ? path.at(-1)! : "en"} date={date} />;
}

/** The person's seat at a puzzle. Unless they have asked to `begin`, nothing is made that is not there already. */
async function findSeat(asked: PuzzleName, begin: boolean) {
  await syncToday();
  const date = asked.date ?? today.value;
  const puzzle = { ...asked, date };
  if (begin) {
    if (!person.value) await ensurePerson(myName.value || t("puzzle.guest"));
  } else if (!tryAt(person.value?.days, puzzle) && !tryAt(await allTries(), puzzle)) return { date };
  return { date, seat: await asPerson<SeatGranted>("api/daily", { body: puzzle }) };
}

function Puzzle(puzzle: PuzzleName) {
  const { game, date } = puzzle;
  const begin = useSignal(useMemo(() => takeTap(puzzle), []));
  const { answer, failure } = useFetched(String(begin.value), () => findSeat(puzzle, begin.value));

  useEffect(() => preloadGame(game), []);
  // Once begun, the address has its date, so that a reload after midnight finds the same game.
  useEffect(() => {
    if (date || !answer?.seat) return;
    history.replaceState(history.state, "", puzzlePath({ ...puzzle, date: answer.date }));
  }, [answer]);

  if (failure?.offline) return <CannotOpen why={t("puzzle.offline")} retry={failure.retry} />;
  if (failure) return <CannotOpen why={t("puzzle.reason", { reason: failure.message })} retry={failure.retry} />;
  if (!answer) return <Opening />;
  if (answer.seat) return <PuzzleRoom seat={answer.seat} date={answer.date} />;
  return <Invitation {...puzzle} date={date ?? today.value} onPlay={() => begin.value = true} />;
}
