import { useSignal } from "@preact/signals";
import { Fragment } from "preact";
import { gameClient } from "../../games/registry.ts";
import { seatIn } from "../../net/seats.ts";
import { PAST_GAMES_LISTED, type PastGame } from "../../protocol.ts";
import { Button } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Name } from "../../ui/Name.tsx";
import { A_CROWD, iManage, type InRoom, ranked } from "../room/in-room.ts";
import { rich, t } from "./messages.ts";
import { saveResults } from "./results-file.ts";

const MOST_WINNERS_NAMED = 4;

/** Who has won how many in this room and, for those with a seat, the games themselves. */
export function Standings({ room, view }: InRoom) {
  const players = ranked(view);
  const best = players[0]?.wins ?? 0;
  const games = room.history.value;
  const showAll = useSignal(false);
  // A crowd's list has the leaders and the viewer, so nobody is shown up as last.
  const shown = players.filter((player, index) =>
    showAll.value || players.length <= A_CROWD || player.seat === view.you || (player.wins > 0 && index < A_CROWD)
  );
  if (!best && !games.length && (view.you || view.game_number === 0)) {
    return <p class="muted">{t("standings.empty")}</p>;
  }
  return (
    <div class="stack">
      <ol class="plain-list standings">
        {shown.map((player) => (
          <li key={player.seat}>
            <Name of={player} />
            <span class={player.wins ? undefined : "muted"}>
              {best > 0 && player.wins === best && <Icon name="trophy" />} {t("standings.wins", { wins: player.wins })}
            </span>
          </li>
        ))}
      </ol>
      {shown.length < players.length && (
        <Button kind="quiet" small onClick={() => showAll.value = true}>
          {t("standings.showAll", { count: players.length })}
        </Button>
      )}
      {games.length > 0 && iManage(view) && (
        <Button onClick={() => saveResults(view.room, seatIn(room.name)?.token)}>{t("standings.download")}</Button>
      )}
      {games.length > 0 && <PastGames games={games} />}
      {!view.you && <p class="hint">{t("past.seatsOnly")}</p>}
    </div>
  );
}

function WonBy({ game }: { game: PastGame }) {
  if (game.winners.length === 0) return <>{t("past.nobodyWon")}</>;
  const who = game.winners.map((name) => ({ name }));
  if (who.length <= MOST_WINNERS_NAMED) return rich("past.wonBy", { who });
  return rich("past.wonByMany", { first: who[0], second: who[1], others: who.length - 2 });
}

/** The latest first. An abandoned game has a number and no record. */
function PastGames({ games }: { games: PastGame[] }) {
  const rows = games.map((game, index) => {
    const last = game.game_number - 1;
    // Before a full list there may be games that were finished.
    const first = (games[index - 1]?.game_number ?? (games.length < PAST_GAMES_LISTED ? 0 : last)) + 1;
    return (
      <Fragment key={game.game_id}>
        <li>
          <a class="row" href={`g/${game.game_id}`}>
            <span class="row-text">
              {t("past.game", { number: game.game_number, title: gameClient(game.game).title })}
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
              {t("past.games", { count: last - first + 1, first, last })}
              <small>{t("past.abandoned")}</small>
            </span>
          </li>
        )}
      </Fragment>
    );
  });
  return (
    <div>
      <h3 class="eyebrow">{t("past.title")}</h3>
      <ul class="plain-list rows">{rows.reverse()}</ul>
    </div>
  );
}
