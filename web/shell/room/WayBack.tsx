import { useLayoutEffect, useRef } from "preact/hooks";
import { gameClient } from "../../games/registry.ts";
import type { Room } from "../../net/room.ts";
import { seatIn } from "../../net/seats.ts";
import type { RoomView } from "../../protocol.ts";
import { classes } from "../../ui/classes.ts";
import { Icon } from "../../ui/Icon.tsx";
import { chime } from "../../ui/sound.ts";
import { recall, remember } from "../../ui/stored.ts";
import { useRoom } from "../hooks.ts";
import { titlePrefix } from "../Page.tsx";
import { roomPath } from "../router.ts";
import { Verbatim } from "../Verbatim.tsx";
import { isAwaited } from "./place.ts";

/** The room that this tab was last in, and the games that it linked to. A game's record does not name its room. */
interface Trail {
  room: string;
  games: string[];
}

const lastTrail = () => recall<Trail | null>("trail", null, "sessionStorage");

export function useTrail(room: Room, view: RoomView): void {
  const past = room.history.value;
  useLayoutEffect(() => {
    const before = lastTrail();
    const games = new Set(before?.room === view.room ? before.games : []);
    for (const { game_id } of [...past, view]) if (game_id) games.add(game_id);
    remember("trail", { room: view.room, games: [...games] }, "sessionStorage");
  }, [past, view.game_id]);
}

/** On a finished game's page: keeps the reader in the room that they came from, and calls when it needs them. */
export function WayBack({ game }: { game: string }) {
  const trail = lastTrail();
  return trail?.games.includes(game) ? <Bar name={trail.room} /> : null;
}

function callOf(view: RoomView): string | undefined {
  if (view.waiting.some((wait) => wait.stand_in_at && wait.seats.includes(view.you!))) {
    return "A bot is about to play for you";
  }
  if (view.players.some((player) => player.seat === view.you && player.stand_in)) return "A bot is playing for you";
  if (isAwaited(view, view.you)) return "Your turn";
  if (view.claims.some((claim) => !(view.you! in claim.votes))) return "Someone asks for their seat back";
  if (view.status === "playing") return `${gameClient(view.game).title} has started`;
}

function Bar({ name }: { name: string }) {
  const room = useRoom(name, { token: seatIn(name)?.token });
  const view = room.ended.value ? null : room.view.value;
  const call = view ? callOf(view) : undefined;
  const dropped = view && room.link.state.value !== "live";
  useLayoutEffect(() => {
    if (!call) return;
    chime("turn");
    titlePrefix.value = `● ${call} · `;
    return () => titlePrefix.value = "";
  }, [call]);
  // What else sticks to the top of the page goes below this.
  const bar = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const { style } = document.documentElement;
    const observer = new ResizeObserver(([{ target }]) =>
      style.setProperty("--reach-height", `${target.getBoundingClientRect().height}px`)
    );
    observer.observe(bar.current!);
    return () => {
      observer.disconnect();
      style.removeProperty("--reach-height");
    };
  }, []);
  return (
    <nav ref={bar} class={classes("banner way-back", call && "urgent")} aria-label="Your room">
      <a class="button small" href={roomPath(name)}>
        <Icon name="back" />
        <span>
          Back to <Verbatim>{name}</Verbatim>
        </span>
      </a>
      <p role="alert">{dropped ? "Connection lost. Reconnecting…" : call}</p>
    </nav>
  );
}
