import { gameClient } from "../../games/registry.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { RoomLamp } from "../Health.tsx";
import { Logo } from "../Logo.tsx";
import { Verbatim } from "../Verbatim.tsx";
import { type InRoom, me } from "./place.ts";
import { ReactButton } from "./Reactions.tsx";
import type { Opens } from "./RoomSheet.tsx";

export function Header({ room, view, open, unread, compact }: InRoom & Opens & { unread: number; compact: boolean }) {
  const playing = view.status === "playing";
  const watching = !view.you || (playing && !view.players.includes(me(view)!));
  return (
    <header class="room-header">
      <a class="room-home" href="./" aria-label="Wordroom’s home page">
        <Logo />
      </a>
      <div class="room-title">
        <h1>
          <Verbatim>{view.room}</Verbatim> {view.locked && (
            <span role="img" aria-label="locked">
              <Icon name="lock" />
            </span>
          )}
        </h1>
        <p>
          <RoomLamp room={room} />
          {watching ? "Watching" : gameClient(view.game).title}
        </p>
      </div>
      {!view.you && !view.locked && <Button kind="primary" small onClick={() => open("join")}>Join</Button>}
      {compact && view.you && <ReactButton room={room} />}
      {compact && playing && <IconButton icon="people" label="People" onClick={() => open("people")} />}
      {compact && (
        <IconButton
          icon="chat"
          label={unread ? `Chat, ${unread} unread` : "Chat"}
          onClick={() => open("chat")}
        >
          {unread > 0 && <span class="count" data-count={unread} />}
        </IconButton>
      )}
      <IconButton icon="help" label="Rules" onClick={() => open("rules")} />
      <IconButton icon="menu" label="Menu" onClick={() => open("menu")} />
    </header>
  );
}
