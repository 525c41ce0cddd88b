import { useSignal } from "@preact/signals";
import { lazy } from "../loading/lazy.tsx";
import { Part } from "../loading/part.ts";
import { roomApi } from "../net/api.ts";
import { request } from "../net/http.ts";
import { seatIn } from "../net/seats.ts";
import type { Club, RoomView } from "../protocol.ts";
import { today, useKeptFresh } from "./own-date.ts";

const ClubCard = lazy(new Part("daily/club", () => import("./club/index.tsx")), (part) => part.ClubCard, () => null);

/** The room's people at the daily puzzles. Nothing is drawn or loaded until one of them has played this week. */
export function RoomClub({ view }: { view: RoomView }) {
  const club = useSignal<Club | null>(null);
  useKeptFresh(async () => {
    const [date, token] = [today.value, seatIn(view.room)?.token];
    const answer = token ? await request<Club>(`${roomApi(view.room)}/daily?date=${date}`, { token }) : null;
    if (date === today.value) club.value = answer;
  }, `${view.players.length + view.bench.length} ${view.language.code}`);
  return club.value?.members.some(({ days }) => days.length) ? <ClubCard club={club.value} you={view.you} /> : null;
}
