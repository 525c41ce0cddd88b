import { Fragment } from "preact";
import { gameClient } from "../../games/registry.ts";
import type { PastGame, PlayerView, RoomView } from "../../protocol.ts";
import { Icon } from "../../ui/Icon.tsx";
import { everyone, Name, Names } from "../../ui/Name.tsx";
import { plural } from "../../ui/text.ts";
import type { InRoom } from "../room/place.ts";

/** The server lists no more than this, so before a full list there may be games that were finished. */
const MOST_LISTED = 100;

/** Not the bot that finishes a game for someone who left: their wins go with them. */
export function ranked(view: RoomView): PlayerView[] {
  return everyone(view).filter((player) => !player.left).sort((one, other) => other.wins - one.wins);
}

/** Who has won how many in this room and, for those with a seat, the games themselves. */
export function Standings({ room, view }: InRoom) {
  const players = ranked(view);
  const best = players[0]?.wins ?? 0;
  const games = room.history.value;
  if (!best && !games.length && (view.you || view.game_number === 0)) {
    return <p class="muted">Nobody has won a game here yet. The night is young.</p>;
  }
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
      {games.length > 0 && <PastGames games={games} />}
      {!view.you && <p class="hint">Past games are listed only for those with a seat.</p>}
    </div>
  );
}

export function WonBy({ game }: { game: PastGame }) {
  if (game.winners.length === 0) return <>Nobody won</>;
  return (
    <>
      Won by <Names of={game.winners.map((name) => ({ name }))} />
    </>
  );
}

/** The latest first. An abandoned game has a number and no record. */
function PastGames({ games }: { games: PastGame[] }) {
  const rows = games.map((game, index) => {
    const last = game.game_number - 1;
    const first = (games[index - 1]?.game_number ?? (games.length < MOST_LISTED ? 0 : last)) + 1;
    return (
      <Fragment key={game.game_id}>
        <li>
          <a class="row" href={`g/${game.game_id}`}>
            <span class="row-text">
              Game {game.game_number}: {gameClient(game.game).title}
              <small>
                <WonBy game={game} />
              </small>
            </span>
            <Icon name="next" />
          </a>
        </li>
        {first <= last && (
          <li class="row">
            <span class="row-text">
              {first === last ? `Game ${last}` : `Games ${first} to ${last}`}
              <small>Abandoned, so there is no record</small>
            </span>
          </li>
        )}
      </Fragment>
    );
  });
  return (
    <div>
      <h3 class="eyebrow">Past games</h3>
      <ul class="plain-list rows">{rows.reverse()}</ul>
    </div>
  );
}
