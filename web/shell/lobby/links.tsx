import type { ComponentChildren } from "preact";
import { api } from "../../net/api.ts";
import { useFetched } from "../../net/fetched.ts";
import type { ServerInfo } from "../../protocol.ts";
import { roomPath, ROOT } from "../router.ts";
import { rich } from "./messages.ts";

const ON_LOOPBACK = /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/.test(location.hostname);

let serverInfo: ServerInfo | undefined;

export interface ShareLink {
  url: string;
  /** No other device can open it. */
  local: boolean;
}

/** A page's address for other devices, once the server has said which is best. */
export function useAddress(path: string): ShareLink | undefined {
  const server = useFetched("server", async () => serverInfo ??= await api.server(), { keepTrying: true }).answer ??
    serverInfo;
  return server && { url: (server.invite_url ?? ROOT) + path, local: !server.invite_url && ON_LOOPBACK };
}

export function useShareLink(room: string, suffix = ""): ShareLink | undefined {
  return useAddress(roomPath(room) + suffix);
}

/** The link as a QR code or, where no phone could open it, how to mend that. */
export function Qr({ link, label }: { link?: ShareLink; label: string }) {
  if (!link?.local) return <div class="qr">{link && <QrPicture text={link.url} label={label} />}</div>;
  return (
    <p class="local-only">
      {rich("invite.localOnly")}
    </p>
  );
}

function QrPicture({ text, label }: { text: string; label: string }) {
  const code = useFetched(text, () => api.qr(text), { keepTrying: true }).answer;
  if (!code) return null;
  return (
    <svg viewBox={`0 0 ${code.size} ${code.size}`} role="img" aria-label={label} shape-rendering="crispEdges">
      <path d={code.path} />
    </svg>
  );
}

/** An address for reading aloud or typing in, which wraps at its slashes. */
export function readable(url: string): ComponentChildren {
  const parts = decodeURI(url).replace(/^https?:\/\//, "").split("/");
  return <span translate={false}>{parts.map((part, index) => index ? ["/", <wbr key={index} />, part] : part)}</span>;
}
