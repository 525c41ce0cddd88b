import type { Level } from "../../protocol.ts";
import { Button } from "../../ui/Button.tsx";
import { everyone, teamName } from "../../ui/Name.tsx";
import { A_CROWD, hasTeams, iManage, type InRoom, iOwn, me, sitOut, teamOf, teamsOf } from "../room/in-room.ts";
import { People } from "../room/People.tsx";
import type { Opens } from "../room/sheet-names.ts";
import { rich, t } from "./messages.ts";

const LEVELS: Level[] = ["easy", "normal", "expert"];

/** Who plays the next game. */
export function Roster({ room, view, open }: InRoom & Opens) {
  const mine = me(view);
  const dealEveryoneIn = () =>
    Promise.all(view.bench.map(({ seat }) => room.send({ type: "sit_out", out: false, seat })));
  return (
    <section class="card stack" aria-labelledby="roster">
      <div class="card-heading">
        <h2 id="roster">
          {t("roster.title")} <span class="badge">{view.players.length}</span>
        </h2>
        {mine && (
          <Button kind="quiet" small onClick={() => sitOut(room, !mine.sitting_out)}>
            {mine.sitting_out ? t("roster.dealIn") : t("roster.sitOut")}
          </Button>
        )}
      </div>
      {hasTeams(view) ? <Teams room={room} view={view} /> : <People room={room} view={view} only={view.players} />}
      {view.bench.length > 0 && (
        <div>
          <div class="card-heading">
            <h3 class="eyebrow">{t("roster.bench")}</h3>
            {iManage(view) && <Button kind="quiet" small onClick={dealEveryoneIn}>{t("roster.dealAllIn")}</Button>}
          </div>
          <People room={room} view={view} only={view.bench} />
        </div>
      )}
      {iManage(view) && everyone(view).length > A_CROWD && <p class="hint">{t("roster.tapHint")}</p>}
      {iOwn(view) && (
        <div class="tool-row" role="group" aria-labelledby="add-bot">
          <span id="add-bot">{t("roster.addBot")}</span>
          {LEVELS.map((level) => (
            <Button
              key={level}
              small
              onClick={() => room.send({ type: "add_bot", level })}
            >
              {t(`level.${level}`)}
            </Button>
          ))}
        </div>
      )}
      {mine && (
        <div class="cluster lobby-links">
          <Button kind="quiet" small icon="key" onClick={() => open("seat")}>{t("roster.code")}</Button>
          <Button kind="quiet" small onClick={() => open("rename")}>
            <span>
              {rich("roster.notMe", { who: mine })}
            </span>
          </Button>
        </div>
      )}
    </section>
  );
}

function Teams({ room, view }: InRoom) {
  const mine = me(view);
  const members = (team: number | null) => view.players.filter((player) => teamOf(view, player) === team);
  const counts = teamsOf(view).map((team) => team + 1).filter((count) =>
    count >= view.fewest_teams && count <= view.players.length
  );
  const firstEmpty = teamsOf(view).find((team) => members(team).length === 0);
  return (
    <>
      {teamsOf(view).map((team) =>
        (team < view.fewest_teams || team === firstEmpty || members(team).length > 0) && (
          <section key={team} class={`team hue-${team}`} aria-label={teamName(team)}>
            <div class="card-heading">
              <h3>{teamName(team)} {members(team).length > 0 && <span class="badge">{members(team).length}</span>}</h3>
              {mine && !mine.sitting_out && mine.team !== team && (
                <Button
                  small
                  aria-label={t("teams.joinNamed", { team: teamName(team) })}
                  onClick={() => room.send({ type: "join_team", team })}
                >
                  {t("teams.join")}
                </Button>
              )}
            </div>
            <People room={room} view={view} only={members(team)} />
          </section>
        )
      )}
      {members(null).length > 0 && (
        <div>
          <h3 class="eyebrow">{t("teams.unplaced")}</h3>
          <People room={room} view={view} only={members(null)} />
        </div>
      )}
      {iManage(view) && counts.length > 0 && (
        <div class="tool-row" role="group" aria-labelledby="shuffle">
          <span id="shuffle">{t("teams.split")}</span>
          {counts.map((teams) => (
            <Button
              key={teams}
              small
              onClick={() => room.send({ type: "split_teams", teams })}
            >
              {t("teams.count", { teams })}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
