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
import { puzzlePath, takeTap, tryAt } from "../puzzles.ts";
import { Invitation } from "./Invitation.tsx";
import { t } from "./messages.ts";
import { CannotOpen, Opening } from "./notices.tsx";
import { PuzzleRoom } from "./PuzzleRoom.tsx";

export function PuzzlePage({ game, date }: { game: GameName; date?: string }) {
  return !date || isDate(date) ? <Puzzle game={game} date={date} /> : <CannotOpen why={t("puzzle.badDate")} />;
}

/** The person's seat at a puzzle. Unless they have asked to `begin`, nothing is made that is not there already. */
async function findSeat(game: GameName, asked: string | undefined, begin: boolean) {
  await syncToday();
  const date = asked ?? today.value;
  if (begin) {
    if (!person.value) await ensurePerson(myName.value || t("puzzle.guest"));
  } else if (!tryAt(person.value?.days, game, date) && !tryAt(await allTries(), game, date)) return { date };
  return { date, seat: await asPerson<SeatGranted>("api/daily", { body: { game, date } }) };
}

function Puzzle({ game, date }: { game: GameName; date?: string }) {
  const begin = useSignal(useMemo(() => takeTap(game, date), []));
  const { answer, failure } = useFetched(String(begin.value), () => findSeat(game, date, begin.value));

  useEffect(() => preloadGame(game), []);
  // Once begun, the address has its date, so that a reload after midnight finds the same game.
  useEffect(() => {
    if (date || !answer?.seat) return;
    history.replaceState(history.state, "", puzzlePath(game, answer.date));
  }, [answer]);

  if (failure?.offline) return <CannotOpen why={t("puzzle.offline")} retry={failure.retry} />;
  if (failure) return <CannotOpen why={t("puzzle.reason", { reason: failure.message })} retry={failure.retry} />;
  if (!answer) return <Opening />;
  if (answer.seat) return <PuzzleRoom seat={answer.seat} date={answer.date} />;
  return <Invitation game={game} date={date ?? today.value} onPlay={() => begin.value = true} />;
}
