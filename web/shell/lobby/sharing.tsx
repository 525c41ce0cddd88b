import type { RoomView } from "../../protocol.ts";
import { Button } from "../../ui/Button.tsx";
import { copyText, saveFile } from "../../ui/copy.ts";
import { Icon } from "../../ui/Icon.tsx";
import { me } from "../room/place.ts";
import type { Opens } from "../room/RoomSheet.tsx";
import { roomPath } from "../router.ts";
import { Verbatim } from "../Verbatim.tsx";
import { Qr, readable, type ShareLink, useShareLink } from "./links.tsx";

function CopyLink({ link, small }: { link?: ShareLink; small?: boolean }) {
  const done = link?.local ? "Link copied, but only this computer can open it" : "Link copied";
  return (
    <Button icon="copy" small={small} disabled={!link} onClick={() => copyText(link!.url, done)}>
      Copy link
    </Button>
  );
}

export function Invite({ view }: { view: RoomView }) {
  const link = useShareLink(view.room);
  return (
    <div class="invite">
      <div class="invite-name">
        <p class="eyebrow">Room name</p>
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
              Share
            </Button>
          )}
        </div>
      </div>
      <Qr link={link} label="QR code to join this room" />
      <p class="hint invite-note">
        {view.locked ? "Locked: nobody new can join." : "Open to anyone who knows its name."}
      </p>
    </div>
  );
}

export function TvLink({ view }: { view: RoomView }) {
  const suffix = view.tv_key ? `/tv#key=${view.tv_key}` : "/tv";
  const link = useShareLink(view.room, suffix);
  return (
    <div class="stack centred">
      <p>The TV page shows the game large, with nobody’s secrets. Cast it, or open this address on the TV:</p>
      <p class="address">
        <b>{link && readable(link.url)}</b>
      </p>
      <Qr link={link} label="QR code for the TV page" />
      <div class="start-buttons">
        <a class="button primary" href={roomPath(view.room) + suffix} target="_blank">
          <Icon name="tv" />Open the TV page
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
  const note = `Wordroom\nRoom: ${view.room}\nName: ${name}\nRejoin code: ${code}\n${link?.url ?? ""}\n`;
  return (
    <div class="stack centred">
      <p>
        With the name{" "}
        <b>
          <Verbatim>{name}</Verbatim>
        </b>, this opens your seat on any device. Keep it to yourself.
      </p>
      <p class="code" translate={false}>{code}</p>
      <div class="cluster centred">
        <Button small icon="copy" onClick={() => copyText(code, "Code copied")}>Copy code</Button>
        <Button small icon="download" onClick={() => saveFile("wordroom-seat.txt", note)}>Save as a file</Button>
      </div>
      <h3>Move to my phone</h3>
      <Qr link={link} label="QR code that opens your seat" />
      <Button kind="quiet" small onClick={() => open("devices")}>See or sign out other devices</Button>
    </div>
  );
}
