import type { RoomView } from "../../protocol.ts";
import { Button } from "../../ui/Button.tsx";
import { copyText, saveFile } from "../../ui/copy.ts";
import { Icon } from "../../ui/Icon.tsx";
import { me } from "../room/in-room.ts";
import type { Opens } from "../room/sheets.ts";
import { roomPath } from "../router.ts";
import { Verbatim } from "../Verbatim.tsx";
import { Qr, readable, type ShareLink, useShareLink } from "./links.tsx";
import { rich, t } from "./messages.ts";

/** Messages put these round right-to-left names. Copied from a file, they would change the name. */
const DIRECTION_MARKS = /[\u2068\u2069]/g;

function CopyLink({ link, small }: { link?: ShareLink; small?: boolean }) {
  const done = link?.local ? t("invite.copiedLocal") : t("invite.copied");
  return (
    <Button icon="copy" small={small} disabled={!link} onClick={() => copyText(link!.url, done)}>
      {t("invite.copy")}
    </Button>
  );
}

export function Invite({ view }: { view: RoomView }) {
  const link = useShareLink(view.room);
  return (
    <div class="invite">
      <div class="invite-name">
        <p class="eyebrow">{t("invite.roomName")}</p>
        <p class="room-name">
          <Verbatim>{view.room}</Verbatim>
        </p>
        <p class="hint address">{link && readable(link.url)}</p>
        <div class="cluster">
          <CopyLink link={link} small />
          {link && !link.local && "share" in navigator && (
            <Button
              small
              icon="external"
              onClick={() => navigator.share({ url: link.url }).catch(() => {})}
            >
              {t("invite.share")}
            </Button>
          )}
        </div>
      </div>
      <Qr link={link} label={t("invite.qr")} />
      <p class="hint invite-note">
        {view.locked ? t("invite.locked") : t("invite.open")}
      </p>
    </div>
  );
}

export function TvLink({ view }: { view: RoomView }) {
  const suffix = view.tv_key ? `/tv#key=${view.tv_key}` : "/tv";
  const link = useShareLink(view.room, suffix);
  return (
    <div class="stack centred">
      <p>{t("tvLink.explanation")}</p>
      <p class="address">
        <b>{link && readable(link.url)}</b>
      </p>
      <Qr link={link} label={t("tvLink.qr")} />
      <div class="start-buttons">
        <a class="button primary" href={roomPath(view.room) + suffix} target="_blank">
          <Icon name="tv" />
          {t("tvLink.open")}
        </a>
        <CopyLink link={link} />
      </div>
    </div>
  );
}

export function MySeat({ view, open }: { view: RoomView } & Opens) {
  const name = me(view)?.name ?? "";
  const code = view.rejoin_code ?? "";
  const link = useShareLink(view.room, `#${new URLSearchParams({ name, code })}`);
  const note = [
    t("seat.file.title"),
    t("seat.file.room", { room: view.room }),
    t("seat.file.name", { name }),
    t("seat.file.code", { code }),
    link?.url ?? "",
    "",
  ].join("\n").replace(DIRECTION_MARKS, "");
  return (
    <div class="stack centred">
      <p>
        {rich("seat.explanation", { who: { name } })}
      </p>
      <p class="code" translate={false}>{code}</p>
      <div class="cluster centred">
        <Button small icon="copy" onClick={() => copyText(code, t("seat.copied"))}>{t("seat.copy")}</Button>
        <Button small icon="download" onClick={() => saveFile("wordroom-seat.txt", note)}>{t("seat.save")}</Button>
      </div>
      <h3>{t("seat.move")}</h3>
      <Qr link={link} label={t("seat.qr")} />
      <Button kind="quiet" small onClick={() => open("devices")}>{t("seat.devices")}</Button>
    </div>
  );
}
