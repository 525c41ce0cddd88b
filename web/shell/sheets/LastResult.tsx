import { gameClient } from "../../games/registry.ts";
import type { InRoom } from "../room/in-room.ts";
import { lastGame } from "../room/last-result.ts";
import { rich, t } from "./messages.ts";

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
