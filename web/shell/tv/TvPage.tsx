import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { gameClient } from "../../games/registry.ts";
import type { RoomView } from "../../protocol.ts";
import { IconButton } from "../../ui/Button.tsx";
import { classes } from "../../ui/classes.ts";
import { Name, TEAM_NAMES } from "../../ui/Name.tsx";
import { isolate, plural } from "../../ui/text.ts";
import { useWakeLock } from "../../ui/wake-lock.ts";
import { Ended, Opening } from "../joining/waiting.tsx";
import { RoomLamp } from "../Health.tsx";
import { useRoom } from "../hooks.ts";
import { Qr, readable, useShareLink } from "../lobby/links.tsx";
import { ranked } from "../lobby/Standings.tsx";
import { Logo } from "../Logo.tsx";
import { Notice, useTitle } from "../Page.tsx";
import { useCelebration } from "../room/attention.ts";
import { Banner } from "../room/banners/Banner.tsx";
import { connectionNews } from "../room/banners/connection.tsx";
import { hasTeams, type InRoom } from "../room/place.ts";
import { Reactions } from "../room/Reactions.tsx";
import { fragment } from "../router.ts";
import { Verbatim } from "../Verbatim.tsx";

// Both in characters.
const LEADERS_SPACE = 60;
const SPACE_BESIDE_A_NAME = 12;
const A_CROWD = 10;

const keyInAddress = () => fragment().get("key") ?? undefined;

/** Always a watcher, even in a browser that holds a seat: the whole room can see this screen. */
export function TvPage({ name }: { name: string }) {
  const key = useSignal(keyInAddress());
  const room = useRoom(name, { tvKey: key.value });
  const view = room.view.value;
  const ended = room.ended.value;
  // A new link differs from the old only after the #, so entering it loads no page.
  useLayoutEffect(() => {
    const follow = () => key.value = keyInAddress();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  if (ended?.code === "room_locked") return <LockedOut hadKey={key.value !== undefined} />;
  if (ended) return <Ended name={name} reason={ended} />;
  return view ? <Tv room={room} view={view} /> : <Opening room={room} />;
}

function LockedOut({ hadKey }: { hadKey: boolean }) {
  return (
    <Notice title={hadKey ? "This TV needs a new link" : "This room is locked"}>
      <p>
        {hadKey && "The room is locked, and its TV link changes whenever a player is removed. "}
        Anyone with a seat finds the link in the room’s menu, under “Show on a TV”.
      </p>
    </Notice>
  );
}

function Tv({ room, view }: InRoom) {
  const { title, Stage } = gameClient(view.game);
  const link = useShareLink(view.room);
  const between = view.status !== "playing";
  const invitation = link && !link.local && !view.locked && link;
  useTitle(`${isolate(view.room)} on TV`, view.game);
  const inSuspense = useCelebration(view);
  useWakeLock(true);
  const inviting = invitation && view.status === "finished";
  // The root's font size scales the whole picture.
  useLayoutEffect(() => {
    document.documentElement.dataset.tv = inviting ? "inviting" : "";
    return () => delete document.documentElement.dataset.tv;
  }, [inviting]);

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
        {connectionNews(room).map((news) => <Banner key={news.key} news={news} />)}
      </div>
      <main class="stage" tabIndex={0}>
        {view.play
          ? <Stage key={view.game_number} room={room} view={view} play={view.play} />
          : <Welcome view={view} />}
      </main>
      {inviting && (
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
  // Fewer names, each of them whole.
  let space = LEADERS_SPACE;
  const named = leaders.filter((player) => (space -= player.name.length + SPACE_BESIDE_A_NAME) >= 0);
  if (named.length === 0) named.push(leaders[0]);
  return (
    <ol class="plain-list tv-people tv-leaders" aria-label="Tonight’s standings">
      {named.map((player) => (
        <li key={player.seat}>
          <Name of={player} /> <small>{plural(player.wins, "win")}</small>
        </li>
      ))}
      {leaders.length > named.length && <li>+{leaders.length - named.length}</li>}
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
