import { obstacleText } from "../../net/refusal.ts";
import type { PlayerView, RoomView } from "../../protocol.ts";
import { classes } from "../../ui/classes.ts";
import { Name, teamName } from "../../ui/Name.tsx";
import { Qr, readable, useShareLink } from "../lobby/links.tsx";
import { needsRaceOrTeams } from "../lobby/Start.tsx";
import { A_CROWD, hasTeams, teamOf, teamsOf } from "../room/in-room.ts";
import { Verbatim } from "../Verbatim.tsx";
import { t } from "./messages.ts";

/** The TV's lobby: how to join, and who has. */
export function Welcome({ view }: { view: RoomView }) {
  const link = useShareLink(view.room);
  const crowd = view.players.length > A_CROWD;
  return (
    <div class={classes("tv-welcome", crowd && "crowd")}>
      <div class="tv-joining">
        {!view.locked && <Qr link={link} label={t("invite.qr")} />}
        {crowd && <RoomName view={view} url={link?.url} />}
      </div>
      <div class="stack">
        {crowd
          ? <p class="eyebrow">{t("tv.players", { count: view.players.length })}</p>
          : <RoomName view={view} url={link?.url} />}
        {hasTeams(view) ? <Teams view={view} /> : <Players players={view.players} label={t("roster.title")} />}
        <p role="status">{status(view)}</p>
      </div>
    </div>
  );
}

function status(view: RoomView): string {
  if (!view.cannot_start) return view.settings.start === "owner" ? t("tv.ownerStarts") : t("tv.ready");
  return needsRaceOrTeams(view)
    ? t("start.raceOrTeams", { owner: false, count: view.players.length })
    : obstacleText(view.cannot_start);
}

function RoomName({ view, url }: { view: RoomView; url?: string }) {
  return (
    <div class="stack">
      <p class="eyebrow">{view.locked ? t("tv.locked") : t("tv.scanRoom")}</p>
      <p class="room-name">
        <Verbatim>{view.room}</Verbatim>
      </p>
      {url && !view.locked && <p class="muted address">{readable(url)}</p>}
    </div>
  );
}

function Teams({ view }: { view: RoomView }) {
  return (
    <div class="tv-teams">
      {[...teamsOf(view), null].map((team) => {
        const players = view.players.filter((player) => teamOf(view, player) === team);
        const name = team === null ? t("tv.noTeam") : teamName(team);
        return players.length > 0 && (
          <div key={name} class={classes(team !== null && `hue-${team}`)}>
            <h2>{name}</h2>
            <Players players={players} label={name} />
          </div>
        );
      })}
    </div>
  );
}

function Players({ players, label }: { players: PlayerView[]; label: string }) {
  return (
    <ul class="plain-list cluster tv-people" aria-label={label}>
      {players.map((player) => (
        <li key={player.seat} class={classes(!player.online && "offline")}>
          <Name of={player} />
        </li>
      ))}
    </ul>
  );
}
