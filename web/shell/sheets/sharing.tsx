import type { RoomView } from "../../protocol.ts";
import { Button } from "../../ui/Button.tsx";
import { copyText, saveFile } from "../../ui/copy.ts";
import { Icon } from "../../ui/Icon.tsx";
import { CopyLink } from "../lobby/Invite.tsx";
import { Qr, readable, useShareLink } from "../lobby/links.tsx";
import { me } from "../room/in-room.ts";
import type { Opens } from "../room/sheet-names.ts";
import { roomPath } from "../router.ts";
import { rich, t } from "./messages.ts";

/** Messages put these round right-to-left names. Copied from a file, they would change the name. */
const DIRECTION_MARKS = /[\u2068\u2069]/g;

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
