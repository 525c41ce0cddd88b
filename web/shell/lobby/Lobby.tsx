import { GAME_NAMES, gameClient } from "../../games/registry.ts";
import type { PlayView } from "../../protocol.ts";
import { Button } from "../../ui/Button.tsx";
import { classes } from "../../ui/classes.ts";
import { Choice } from "../../ui/fields.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Name, personAt } from "../../ui/Name.tsx";
import { GameFacts } from "../home/GameCard.tsx";
import { hasLastResult } from "../room/LastResult.tsx";
import { iManage, type InRoom, iOwn } from "../room/place.ts";
import type { Opens } from "../room/RoomSheet.tsx";
import { Roster } from "./Roster.tsx";
import { Invite } from "./sharing.tsx";
import { Standings } from "./Standings.tsx";

/** Between games: the last one's result, if there is one, and then all that sets up the next. */
export function Lobby({ room, view, open, handsOff }: InRoom & Opens & { handsOff: boolean }) {
  const finished = view.status === "finished";
  return (
    <div class={classes("lobby", finished && handsOff && "hands-off")}>
      <div class="lobby-body">
        {finished && <Finale room={room} view={view} />}
        <div class="stack roomy">
          {hasLastResult(room, view) && <Button icon="flag" onClick={() => open("result")}>See the last result</Button>}
          {finished && <Evening room={room} view={view} />}
          <section class="card" aria-label="Invite friends">
            <Invite view={view} />
            <div class="cluster lobby-links">
              <Button kind="quiet" small icon="tv" onClick={() => open("tv")}>Show on a TV</Button>
              {iManage(view) && (
                <Button
                  kind="quiet"
                  small
                  icon="lock"
                  pending={room.pendingOf("lock").length > 0}
                  onClick={() => room.send({ type: "lock", locked: !view.locked })}
                >
                  {view.locked ? "Unlock" : "Lock"}
                </Button>
              )}
            </div>
          </section>
          <Roster room={room} view={view} open={open} />
        </div>
        <div class="stack roomy">
          <NextGame room={room} view={view} open={open} />
          {!finished && room.history.value.length > 0 && <Evening room={room} view={view} />}
        </div>
      </div>
      <div class="start-bar">
        {finished && <a class="button" href={`g/${view.game_id}`}>Replay and analysis</a>}
        <Start room={room} view={view} open={open} />
      </div>
    </div>
  );
}

function Finale({ room, view }: InRoom) {
  const { Result } = gameClient(view.game);
  return (
    <div class="finale stack roomy">
      <Result room={room} view={view} play={view.play!} />
      {iOwn(view) && (
        <div class="cluster centred">
          {GAME_NAMES.filter((game) => game !== view.game).map((game) => (
            <Button
              key={game}
              onClick={() => room.send({ type: "configure", game })}
            >
              Switch to {gameClient(game).title}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}

function Evening({ room, view }: InRoom) {
  return (
    <section class="card stack" aria-labelledby="evening">
      <h2 id="evening">Tonight’s standings</h2>
      <Standings room={room} view={view} />
    </section>
  );
}

function NextGame({ room, view, open }: InRoom & Opens) {
  const { title, blurb, Options } = gameClient(view.game);
  const owner = iOwn(view);
  return (
    <section class="card stack roomy" aria-labelledby="next-game">
      <div class="stack">
        <div class="card-heading">
          <h2 id="next-game">{owner ? "The game" : title}</h2>
          <Button kind="quiet" small onClick={() => open("rules")}>How to play</Button>
        </div>
        {owner && (
          <Choice
            label={<span class="sr-only">Game</span>}
            value={view.game}
            options={GAME_NAMES.map((game) => [game, gameClient(game).title] as const)}
            onChange={(game) => room.send({ type: "configure", game })}
          />
        )}
        <p>{blurb}</p>
        <GameFacts game={view.game} />
      </div>
      <hr />
      {owner && view.caretaker && (
        <p class="hint">
          <Icon name="crown" /> Until <Name plain of={personAt(view, view.owner_away!)} />{" "}
          is back, you can set up a game and start it.
        </p>
      )}
      {!owner && view.owner && (
        <p class="hint">
          <Icon name="crown" /> <Name plain of={personAt(view, view.owner)} /> chooses the game and its options.
        </p>
      )}
      <Options
        view={view}
        options={view.options as unknown as PlayView["options"]}
        disabled={!owner}
        change={(options) => room.send({ type: "configure", options })}
      />
    </section>
  );
}

function Start({ room, view, open }: InRoom & Opens) {
  const obstacle = view.cannot_start;

  async function splitIntoTeams() {
    await room.send({ type: "configure", options: { teams: true } });
    // Without the right to split them, they are evened out at the start.
    if (!iManage(view)) return;
    // Teams of three or four, so that everyone has a say.
    await room.send({ type: "split_teams", teams: Math.min(4, Math.ceil(view.players.length / 4)) });
  }

  if (!view.you) {
    return view.locked
      ? <p>You are watching.</p>
      : <Button kind="primary" onClick={() => open("join")}>Take a seat</Button>;
  }
  if (!obstacle) {
    return (
      <Button kind="primary" onClick={() => room.send({ type: "start" })}>
        {view.status === "finished" ? "Play again" : "Start"}
      </Button>
    );
  }
  return (
    <>
      <p role="status">{obstacle.message}</p>
      {obstacle.code === "not_enough_players" && iOwn(view) && (
        <Button
          small
          icon="bot"
          onClick={() => room.send({ type: "add_bot", level: "normal" })}
        >
          Add a bot
        </Button>
      )}
      {obstacle.code === "teams_needed" && iOwn(view) && (
        <Button kind="primary" onClick={splitIntoTeams}>Split into even teams</Button>
      )}
    </>
  );
}
