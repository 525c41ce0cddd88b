import type { Refusal } from "../../net/refusal.ts";
import type { Room } from "../../net/room.ts";
import { Button } from "../../ui/Button.tsx";
import { Dots } from "../../ui/Prompt.tsx";
import { rich, t } from "../messages.ts";
import { Notice } from "../Page.tsx";
import type { Rejoin } from "./rejoin-link.ts";

/** Before the first view. */
export function Opening({ room, title = t("opening.room") }: { room?: Room; title?: string }) {
  const state = room?.link.state.value;
  if (state !== "reconnecting" && state !== "blocked") {
    return (
      <Notice title={title}>
        <Dots />
      </Notice>
    );
  }
  return (
    <Notice title={t("opening.unreachable")}>
      <p role="status">{state === "blocked" ? t("opening.blocked") : t("opening.keepsTrying")}</p>
      <Button kind="primary" onClick={() => room!.link.probe()}>{t("opening.retry")}</Button>
    </Notice>
  );
}

/** While a "move to my phone" link is followed. */
export function Rejoining({ problem, retry }: Rejoin) {
  if (!problem) return <Opening title={t("opening.seat")} />;
  return (
    <Notice title={t("opening.seatFailed")}>
      <p role="status">{problem}</p>
      <p>{t("opening.linkKept")}</p>
      <Button kind="primary" onClick={retry}>{t("opening.retry")}</Button>
    </Notice>
  );
}

/** The server has turned this connection away for good. */
export function Ended({ name, reason, onJoinAgain }: { name: string; reason: Refusal; onJoinAgain?: () => void }) {
  if (reason.code === "no_such_room") {
    return (
      <Notice title={t("ended.noRoom")}>
        <p>
          {reason.kind === "server.room_deleted" ? reason.message : rich("ended.noRoom.why", { room: { name } })}
        </p>
        <a class="button primary" href="./">{t("ended.home")}</a>
      </Notice>
    );
  }
  const unseated = reason.code === "bad_token";
  return (
    <Notice title={unseated ? t("ended.unseated") : t("ended.title")}>
      <p>
        {unseated ? t("ended.unseated.why") : t("ended.reason", { reason: reason.message })}
      </p>
      <Button kind="primary" onClick={unseated ? onJoinAgain : () => location.reload()}>
        {unseated ? t("ended.join") : t("ended.retry")}
      </Button>
      <a href="./">{t("ended.home")}</a>
    </Notice>
  );
}
