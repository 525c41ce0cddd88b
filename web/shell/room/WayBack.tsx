import { useLayoutEffect, useRef } from "preact/hooks";
import { gameClient } from "../../games/registry.ts";
import { seatIn } from "../../net/seats.ts";
import type { RoomView } from "../../protocol.ts";
import { classes } from "../../ui/classes.ts";
import { Icon } from "../../ui/Icon.tsx";
import { chime } from "../../ui/sound.ts";
import { useHeightVariable } from "../height.ts";
import { titlePrefix } from "../Page.tsx";
import { roomPath } from "../router.ts";
import { useRoom } from "../use-room.ts";
import { isAwaited } from "./in-room.ts";
import { lastRoom } from "./last-room.ts";
import { rich, t } from "./messages.ts";

/** On a finished game's page: stays connected to the reader's room, and alerts them when they are needed there. */
export function WayBack({ game }: { game: string }) {
  const last = lastRoom();
  return last?.games.includes(game) ? <Bar name={last.room} /> : null;
}

function alertOf(view: RoomView): string | undefined {
  if (view.waiting.some((wait) => wait.stand_in_at && wait.seats.includes(view.you!))) {
    return t("alert.standInSoon");
  }
  if (view.players.some((player) => player.seat === view.you && player.stand_in)) return t("alert.stoodIn");
  if (isAwaited(view, view.you)) return t("alert.turn");
  if (view.claims.some((claim) => !(view.you! in claim.votes))) return t("alert.claim");
  if (view.status === "playing") return t("alert.started", { title: gameClient(view.game).title });
}

function Bar({ name }: { name: string }) {
  const room = useRoom(name, { token: seatIn(name)?.token });
  const view = room.ended.value ? null : room.view.value;
  const alert = view ? alertOf(view) : undefined;
  const dropped = view && room.link.state.value !== "live";
  useLayoutEffect(() => {
    if (!alert) return;
    chime("turn");
    titlePrefix.value = `● ${alert} · `;
    return () => titlePrefix.value = "";
  }, [alert]);
  const bar = useRef<HTMLElement>(null);
  useHeightVariable("--reach-height", bar);
  return (
    <nav ref={bar} class={classes("banner way-back", alert && "urgent")} aria-label={t("wayBack.label")}>
      <a class="button small" href={roomPath(name)}>
        <Icon name="back" />
        <span>
          {rich("wayBack.link", { room: { name } })}
        </span>
      </a>
      <p role="alert">{dropped ? t("connection.lost") : alert}</p>
    </nav>
  );
}
