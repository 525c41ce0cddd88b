import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { gameClient } from "../../games/registry.ts";
import type { RoomView } from "../../protocol.ts";
import { IconButton } from "../../ui/Button.tsx";
import { Name } from "../../ui/Name.tsx";
import { useWakeLock } from "../../ui/wake-lock.ts";
import { ConnectionLight } from "../Health.tsx";
import { Ended, Opening } from "../joining/waiting.tsx";
import { Qr, readable, useShareLink } from "../lobby/links.tsx";
import { Logo } from "../Logo.tsx";
import { Notice, useTitle } from "../Page.tsx";
import { useCelebration } from "../room/attention.ts";
import { Banner } from "../room/banners/Banner.tsx";
import { connectionBanners } from "../room/banners/connection.tsx";
import { type InRoom, ranked } from "../room/in-room.ts";
import { Reactions } from "../room/Reactions.tsx";
import { fragment } from "../router.ts";
import { useRoom } from "../use-room.ts";
import { OtherLanguage } from "../OtherLanguage.tsx";
import { Verbatim } from "../Verbatim.tsx";
import { t } from "./messages.ts";
import { Welcome } from "./Welcome.tsx";

// Both in characters.
const LEADERS_SPACE = 60;
const SPACE_BESIDE_A_NAME = 12;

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
    <Notice title={hadKey ? t("tv.needsLink") : t("tv.locked")}>
      <p>
        {hadKey && <>{t("tv.linkChanged")}</>}
        {t("tv.whereLink")}
      </p>
    </Notice>
  );
}

function Tv({ room, view }: InRoom) {
  const { title, Stage } = gameClient(view.game);
  const link = useShareLink(view.room);
  const between = view.status !== "playing";
  const invitation = link && !link.local && !view.locked && link;
  useTitle(t("tv.title", { room: { name: view.room } }), view.game);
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
          <ConnectionLight room={room} />
          <OtherLanguage code={view.language.code} />
          {invitation && !between ? readable(invitation.url) : <Verbatim>{view.room}</Verbatim>}
        </p>
        {document.fullscreenEnabled && (
          <IconButton icon="expand" label={t("tv.fullScreen")} onClick={toggleFullScreen} />
        )}
      </header>
      <div class="banners">
        {connectionBanners(room).map((banner) => <Banner key={banner.key} banner={banner} />)}
      </div>
      <main class="stage" tabIndex={0}>
        {view.play
          ? <Stage key={view.game_number} room={room} view={view} play={view.play} />
          : <Welcome view={view} />}
      </main>
      {inviting && (
        <aside class="tv-invitation stack" aria-label={t("tv.join")}>
          <p class="eyebrow">{t("tv.scan")}</p>
          <Qr link={invitation} label={t("invite.qr")} />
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
    <ol class="plain-list tv-people tv-leaders" aria-label={t("standings.title")}>
      {named.map((player) => (
        <li key={player.seat}>
          <Name of={player} /> <small>{t("standings.wins", { wins: player.wins })}</small>
        </li>
      ))}
      {leaders.length > named.length && <li>+{leaders.length - named.length}</li>}
    </ol>
  );
}
