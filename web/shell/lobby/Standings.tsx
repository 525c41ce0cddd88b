import { gameClient } from "../../games.ts";
import type { PlayerView, RoomView } from "../../protocol.ts";
import { Icon } from "../../ui/Icon.tsx";
import { everyone, Name, Names } from "../../ui/Name.tsx";
import { plural } from "../../ui/text.ts";
import type { InRoom } from "../room/place.ts";

export function ranked(view: RoomView): PlayerView[] {
  return everyone(view).sort((one, other) => other.wins - one.wins);
}

/** Who has won how many in this room and, for those with a seat, the games themselves. */
export function Standings({ room, view }: InRoom) {
  const players = ranked(view);
  const best = players[0]?.wins ?? 0;
  const games = [...room.history.value].reverse();
  if (!best && !games.length) return <p class="muted">Nobody has won a game here yet. The night is young.</p>;
  return (
    <div class="stack">
      <ol class="plain-list standings">
        {players.map((player) => (
          <li key={player.seat}>
            <Name of={player} />
            <span class={player.wins ? undefined : "muted"}>
              {best > 0 && player.wins === best && <Icon name="trophy" />} {plural(player.wins, "win")}
            </span>
          </li>
        ))}
      </ol>
      {games.length > 0 && (
        <div>
          <h3 class="eyebrow">Past games</h3>
          <ul class="plain-list rows">
            {games.map((game) => (
              <li key={game.game_id}>
                <a class="row" href={`g/${game.game_id}`}>
                  <span class="row-text">
                    Game {game.game_number}: {gameClient(game.game).title}
                    <small>
                      Won by <Names of={game.winners.map((name) => ({ name }))} />
                    </small>
                  </span>
                  <Icon name="next" />
                </a>
              </li>
            ))}
          </ul>
        </div>
      )}
    </div>
  );
}
