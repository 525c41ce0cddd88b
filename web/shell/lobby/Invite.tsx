import type { RoomView } from "../../protocol.ts";
import { Button } from "../../ui/Button.tsx";
import { copyText } from "../../ui/copy.ts";
import { Verbatim } from "../Verbatim.tsx";
import { Qr, readable, type ShareLink, useShareLink } from "./links.tsx";
import { t } from "./messages.ts";

export function CopyLink({ link, small }: { link?: ShareLink; small?: boolean }) {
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
        {view.locked ? t("invite.locked") : view.settings.door === "waiting" ? t("invite.door") : t("invite.open")}
      </p>
    </div>
  );
}
