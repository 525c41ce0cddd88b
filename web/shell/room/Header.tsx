import { useLayoutEffect, useRef } from "preact/hooks";
import { gameClient } from "../../games/registry.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { ConnectionLight } from "../Health.tsx";
import { Logo } from "../Logo.tsx";
import { OtherLanguage } from "../OtherLanguage.tsx";
import { Verbatim } from "../Verbatim.tsx";
import { type InRoom, mayReact, me, playsAlone } from "./in-room.ts";
import { t } from "./messages.ts";
import { ReactButton } from "./Reactions.tsx";
import type { Opens } from "./sheet-names.ts";

export function Header({ room, view, open, unread, compact }: InRoom & Opens & { unread: number; compact: boolean }) {
  const playing = view.status === "playing";
  const { title } = gameClient(view.game);
  const alone = playsAlone(view);
  const heading = useRef<HTMLHeadingElement>(null);
  // The button that led here has gone, and a screen reader would be left nowhere.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) heading.current!.focus();
  }, []);
  const watching = !view.you || (playing && !view.players.includes(me(view)!));
  return (
    <header class="room-header">
      <a class="room-home" href="./" aria-label={t("header.home")}>
        <Logo />
      </a>
      <div class="room-title">
        <h1 ref={heading} tabIndex={-1}>
          {alone ? title : <Verbatim>{view.room}</Verbatim>}{" "}
          {view.locked && (
            <span role="img" aria-label={t("header.locked")}>
              <Icon name="lock" />
            </span>
          )}
        </h1>
        <p>
          <ConnectionLight room={room} />
          <OtherLanguage code={view.language.code} />
          {watching ? t("header.watching") : alone ? t("header.alone") : title}
        </p>
      </div>
      {!view.you && !view.locked && (
        <Button kind="primary" small onClick={() => open("join")}>{t("header.join")}</Button>
      )}
      {compact && mayReact(view) && <ReactButton room={room} />}
      {compact && playing && <IconButton icon="people" label={t("people.title")} onClick={() => open("people")} />}
      {compact && view.settings.chat === "on" && (
        <IconButton
          icon="chat"
          label={t("header.chat", { unread })}
          onClick={() => open("chat")}
        >
          {unread > 0 && <span class="count" data-count={unread} />}
        </IconButton>
      )}
      <IconButton icon="help" label={t("header.rules")} onClick={() => open("rules")} />
      <IconButton icon="menu" label={t("sheet.menu")} onClick={() => open("menu")} />
    </header>
  );
}
