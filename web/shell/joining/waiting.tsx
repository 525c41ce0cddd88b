import type { Refusal } from "../../net/refusal.ts";
import type { Room } from "../../net/room.ts";
import { Button } from "../../ui/Button.tsx";
import { Dots } from "../../ui/Prompt.tsx";
import { Notice } from "../Page.tsx";
import { Verbatim } from "../Verbatim.tsx";
import type { Move } from "./moving.ts";

export const BLOCKED =
  "The server answers, but live connections to it do not get through. If it is behind a proxy, that has to pass on " +
  "WebSocket requests with their Upgrade header.";

/** Before the first view. */
export function Opening({ room, title = "Opening the room" }: { room?: Room; title?: string }) {
  const state = room?.link.state.value;
  if (state !== "reconnecting" && state !== "blocked") {
    return (
      <Notice title={title}>
        <Dots />
      </Notice>
    );
  }
  return (
    <Notice title="Cannot reach the room">
      <p role="status">{state === "blocked" ? BLOCKED : "This page keeps trying, and opens the room once it can."}</p>
      <Button kind="primary" onClick={() => room!.link.probe()}>Try now</Button>
    </Notice>
  );
}

/** While a "move to my phone" link is followed. */
export function Moving({ problem, retry }: Move) {
  if (!problem) return <Opening title="Opening your seat" />;
  return (
    <Notice title="Cannot open your seat yet">
      <p role="status">{problem}</p>
      <p>This page has kept your link, and goes on trying.</p>
      <Button kind="primary" onClick={retry}>Try now</Button>
    </Notice>
  );
}

/** The server has turned this connection away for good. */
export function Ended({ name, reason, onJoinAgain }: { name: string; reason: Refusal; onJoinAgain?: () => void }) {
  if (reason.code === "no_such_room") {
    return (
      <Notice title="No such room">
        <p>
          There is no room called “<Verbatim>{name}</Verbatim>”. Check the spelling, or make a room of your own.
        </p>
        <a class="button primary" href="./">Go to the home page</a>
      </Notice>
    );
  }
  const unseated = reason.code === "bad_token";
  return (
    <Notice title={unseated ? "This device has lost its seat" : "Cannot open the room"}>
      <p>
        {unseated
          ? "You left this room, its owner removed you, or another device signed this one out"
          : reason.message}.
      </p>
      <Button kind="primary" onClick={unseated ? onJoinAgain : () => location.reload()}>
        {unseated ? "Join again" : "Try again"}
      </Button>
      <a href="./">Go to the home page</a>
    </Notice>
  );
}
