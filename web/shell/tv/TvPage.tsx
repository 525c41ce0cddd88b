import { useEffect } from "preact/hooks";
import { gameClient } from "../../games.ts";
import type { RoomView } from "../../protocol.ts";
import { IconButton } from "../../ui/Button.tsx";
import { classes } from "../../ui/classes.ts";
import { pageVisible } from "../../ui/media.ts";
import { Name, TEAM_NAMES } from "../../ui/Name.tsx";
import { isolate, plural } from "../../ui/text.ts";
import { Ended, Opening } from "../door/waiting.tsx";
import { RoomLamp } from "../Health.tsx";
import { useRoom } from "../hooks.ts";
import { Qr, readable, useShareLink } from "../lobby/links.tsx";
import { ranked } from "../lobby/Standings.tsx";
import { Logo } from "../Logo.tsx";
import { useTitle } from "../Page.tsx";
import { useCelebration } from "../room/attention.ts";
import { Connection } from "../room/Banners.tsx";
import { hasTeams, type InRoom } from "../room/place.ts";
import { Reactions } from "../room/Reactions.tsx";
import { fragment } from "../router.ts";
import { Verbatim } from "../Verbatim.tsx";

const MOST_RANKED = 3;
const A_CROWD = 10;

/** Always a watcher, even in a browser that holds a seat: the whole room can see this screen. */
export function TvPage({ name }: { name: string }) {
  const room = useRoom(name, { tvKey: fragment().get("key") ?? undefined });
  const view = room.view.value;
  if (room.ended.value) return <Ended name={name} reason={room.ended.value} />;
  return view ? <Tv room={room} view={view} /> : <Opening room={room} />;
}

function Tv({ room, view }: InRoom) {
  const { title, Stage } = gameClient(view.game);
  const link = useShareLink(view.room);
  const between = view.status !== "playing";
  const invitation = link && !link.local && !view.locked && link;
  useTitle(`${isolate(view.room)} on TV`, view.game);
  const inSuspense = useCelebration(view);
  useEffect(() => {
    const lock = pageVisible.value ? navigator.wakeLock?.request().catch(() => null) : null;
    return () => void lock?.then((held) => held?.release());
  }, [pageVisible.value]);

  return (
    <div class="tv" data-game={view.game}>
      <header class="tv-header">
        <Logo />
        <h1>{title}</h1>
        {between && !inSuspense && <Leaders view={view} />}
        <p>
          <RoomLamp room={room} />
          {invitation && !between ? readable(invitation.url) : <Verbatim>{view.room}</Verbatim>}
        </p>
        {document.fullscreenEnabled && <IconButton icon="expand" label="Full screen" onClick={toggleFullScreen} />}
      </header>
      <div class="banners">
        <Connection room={room} />
      </div>
      <main class="stage" tabIndex={0}>
        {view.play
          ? <Stage key={view.game_number} room={room} view={view} play={view.play} />
          : <Welcome view={view} />}
      </main>
      {invitation && view.status === "finished" && (
        <aside class="tv-invitation stack" aria-label="Join">
          <p class="eyebrow">Scan to join</p>
          <Qr link={invitation} label="QR code to join this room" />
          <p class="muted address">{readable(invitation.url)}</p>
        </aside>
      )}
      <Reactions room={room} view={view} />
    </div>
  );
}

function toggleFullScreen(): Promise<void> {
  return document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
}

/** The evening's standings, in the header, since the game's own result needs the whole stage. */
function Leaders({ view }: { view: RoomView }) {
  const leaders = ranked(view).filter((player) => player.wins > 0);
  if (leaders.length === 0) return null;
  return (
    <ol class="plain-list tv-people tv-leaders" aria-label="Tonight’s standings">
      {leaders.slice(0, MOST_RANKED).map((player) => (
        <li key={player.seat}>
          <Name of={player} /> <small>{plural(player.wins, "win")}</small>
        </li>
      ))}
      {leaders.length > MOST_RANKED && <li>+{leaders.length - MOST_RANKED}</li>}
    </ol>
  );
}

function Welcome({ view }: { view: RoomView }) {
  const link = useShareLink(view.room);
  return (
    <div class="tv-welcome">
      {!view.locked && <Qr link={link} label="QR code to join this room" />}
      <div class="stack">
        <p class="eyebrow">{view.locked ? "This room is locked" : "Scan to join the room"}</p>
        <p class="room-name">
          <Verbatim>{view.room}</Verbatim>
        </p>
        {link && !view.locked && <p class="muted address">{readable(link.url)}</p>}
        <ul
          class={classes("plain-list cluster tv-people", view.players.length > A_CROWD && "crowd")}
          aria-label="Players"
        >
          {view.players.map((player) => (
            <li key={player.seat} class={classes(!player.online && "offline")}>
              <Name of={player} />
              {hasTeams(view) && player.team !== null && <small>{TEAM_NAMES[player.team]}</small>}
            </li>
          ))}
        </ul>
        <p role="status">{view.cannot_start?.message ?? "Ready: anyone can press Start"}</p>
      </div>
    </div>
  );
}
