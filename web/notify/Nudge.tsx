import { gameClient } from "../games/registry.ts";
import type { RoomView } from "../protocol.ts";
import { useShareLink } from "../shell/lobby/links.tsx";
import { Button } from "../ui/Button.tsx";
import { copyText } from "../ui/copy.ts";
import { personAt } from "../ui/Name.tsx";
import { Loading } from "../loading/lazy.tsx";
import { t } from "./messages.ts";

export function othersAwaited(view: RoomView) {
  return view.waiting.flatMap((wait) => wait.seats).map((seat) => personAt(view, seat))
    .filter((one) => one.seat !== view.you && !one.bot && !one.stand_in);
}

/** A line for the group's own chat, which reaches people whom no notification does. */
export function Nudge({ view }: { view: RoomView }) {
  const link = useShareLink(view.room);
  const who = othersAwaited(view);
  if (who.length === 0) return <p class="muted">{t("nudge.nobody")}</p>;
  if (!link) return <Loading />;
  const line = t("nudge.line", { who, game: gameClient(view.game).title, link: link.url });
  return (
    <div class="stack">
      <p class="hint">{t("nudge.hint")}</p>
      <p class="notify-line" translate={false}>{line}</p>
      {link.local && <p class="hint">{t("nudge.local")}</p>}
      <div class="cluster">
        <Button kind="primary" icon="copy" onClick={() => copyText(line)}>{t("nudge.copy")}</Button>
        {"share" in navigator && (
          <Button icon="send" onClick={() => navigator.share({ text: line }).catch(() => {})}>
            {t("nudge.share")}
          </Button>
        )}
      </div>
    </div>
  );
}
