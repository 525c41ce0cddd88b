import type { Level } from "../../protocol.ts";
import { Button } from "../../ui/Button.tsx";
import { TEAM_NAMES } from "../../ui/Name.tsx";
import { People } from "../room/People.tsx";
import { hasTeams, iManage, type InRoom, iOwn, me, sitOut } from "../room/place.ts";
import type { Opens } from "../room/RoomSheet.tsx";
import { Verbatim } from "../Verbatim.tsx";

const LEVELS: [Level, string][] = [["easy", "Easy"], ["normal", "Normal"], ["expert", "Expert"]];
const TEAM_COUNTS = [2, 3, 4];

/** Who plays the next game. */
export function Roster({ room, view, open }: InRoom & Opens) {
  const mine = me(view);
  return (
    <section class="card stack" aria-labelledby="roster">
      <div class="card-heading">
        <h2 id="roster">
          Players <span class="badge">{view.players.length}</span>
        </h2>
        {mine && (
          <Button kind="quiet" small onClick={() => sitOut(room, !mine.sitting_out)}>
            {mine.sitting_out ? "Deal me in" : "Sit out"}
          </Button>
        )}
      </div>
      {hasTeams(view) ? <Teams room={room} view={view} /> : <People room={room} view={view} only={view.players} />}
      {view.bench.length > 0 && (
        <div>
          <h3 class="eyebrow">Sitting out</h3>
          <People room={room} view={view} only={view.bench} />
        </div>
      )}
      {iOwn(view) && (
        <div class="tool-row" role="group" aria-labelledby="add-bot">
          <span id="add-bot">Add a bot</span>
          {LEVELS.map(([level, label]) => (
            <Button
              key={level}
              small
              onClick={() => room.send({ type: "add_bot", level })}
            >
              {label}
            </Button>
          ))}
        </div>
      )}
      {mine && (
        <div class="cluster lobby-links">
          <Button kind="quiet" small icon="key" onClick={() => open("seat")}>Rejoin code</Button>
          <Button kind="quiet" small onClick={() => open("rename")}>
            <span>
              Not <Verbatim>{mine.name}</Verbatim>?
            </span>
          </Button>
        </div>
      )}
    </section>
  );
}

function Teams({ room, view }: InRoom) {
  const mine = me(view);
  const members = (team: number | null) => view.players.filter((player) => player.team === team);
  const firstEmpty = TEAM_NAMES.findIndex((_, team) => members(team).length === 0);
  return (
    <>
      {TEAM_NAMES.map((name, team) =>
        (team < 2 || team === firstEmpty || members(team).length > 0) && (
          <section key={name} class={`team hue-${team}`} aria-label={name}>
            <div class="card-heading">
              <h3>{name}</h3>
              {mine && !mine.sitting_out && mine.team !== team && (
                <Button
                  small
                  aria-label={`Join the ${name}`}
                  onClick={() => room.send({ type: "join_team", team })}
                >
                  Join
                </Button>
              )}
            </div>
            <People room={room} view={view} only={members(team)} />
          </section>
        )
      )}
      {members(null).length > 0 && (
        <div>
          <h3 class="eyebrow">Placed at the start, to even the teams</h3>
          <People room={room} view={view} only={members(null)} />
        </div>
      )}
      {iManage(view) && (
        <div class="tool-row" role="group" aria-labelledby="shuffle">
          <span id="shuffle">Split evenly</span>
          {TEAM_COUNTS.filter((teams) => teams <= view.players.length).map((teams) => (
            <Button
              key={teams}
              small
              onClick={() => room.send({ type: "split_teams", teams })}
            >
              {teams} teams
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
