import { gameClient } from "../../games/registry.ts";
import type { Room } from "../../net/room.ts";
import type { RoomView } from "../../protocol.ts";
import type { InRoom } from "./in-room.ts";
import { rich, t } from "./messages.ts";

/** The last finished game that this page saw. It outlives a visit to the game's own page. */
let seen: RoomView | undefined;

export function keepResult(view: RoomView): void {
  if (view.status === "finished") seen = view;
}

function lastGame({ room, view }: InRoom): { id: string; ended?: RoomView } | undefined {
  const latest = room.history.value.at(-1);
  const kept = seen?.room === view.room && seen.you === view.you && seen.game_number >= (latest?.game_number ?? 0);
  return kept ? { id: seen!.game_id!, ended: seen } : latest && { id: latest.game_id };
}

/** Whether the room has moved on from a result that can be looked back at. */
export function hasLastResult(room: Room, view: RoomView): boolean {
  return view.status !== "finished" && lastGame({ room, view }) !== undefined;
}

export function LastResult({ room, view }: InRoom) {
  const { id, ended } = lastGame({ room, view })!;
  const { Result } = gameClient((ended ?? view).game);
  const latest = room.history.value.at(-1);
  return (
    <div class="stack roomy">
      {ended
        ? (
          <div class="last-result" data-game={ended.game}>
            <Result room={room} view={ended} play={ended.play!} />
          </div>
        )
        : (
          <p>
            {rich("result.summary", {
              number: latest!.game_number,
              title: gameClient(latest!.game).title,
              winners: latest!.winners.length,
              who: latest!.winners.map((name) => ({ name })),
            })}
          </p>
        )}
      <a class="button" href={`g/${id}`}>{t("result.replay")}</a>
    </div>
  );
}
