import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { Room } from "../../net/room.ts";
import type { Reaction, SignalFrame } from "../../protocol.ts";
import { announce } from "../../ui/announce.tsx";
import { IconButton } from "../../ui/Button.tsx";
import { hueOf, personAt } from "../../ui/Name.tsx";
import type { InRoom } from "./in-room.ts";
import { t } from "./messages.ts";

const REACTIONS: Reaction[] = ["👍", "👏", "😂", "😮", "🤔", "😭", "🔥", "🎉"];
const SHOWN_MS = 3000;
const MOST_SHOWN = 5;

export function ReactionBar({ room }: { room: Room }) {
  // A reaction is for the moment, so none waits for the connection to come back.
  const offline = room.link.state.value !== "live";
  return (
    <div class="reaction-bar" role="group" aria-label={t("reactions.title")}>
      {REACTIONS.map((emoji) => (
        <button
          key={emoji}
          type="button"
          disabled={offline}
          onClick={() => room.signal("reaction", emoji)}
        >
          {emoji}
        </button>
      ))}
    </div>
  );
}

/** The bar behind a button, for a phone's header. */
export function ReactButton({ room }: { room: Room }) {
  const open = useSignal(false);
  const holder = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const listening = new AbortController();
    const element = holder.current!;
    const toggle = element.querySelector("button")!;
    const close = () => {
      if (element.contains(document.activeElement)) toggle.focus();
      open.value = false;
    };
    addEventListener("click", (event) => toggle.contains(event.target as Node) || close(), listening);
    addEventListener("keydown", (event) => event.key === "Escape" && close(), listening);
    return () => listening.abort();
  }, []);

  return (
    <div class="react" ref={holder}>
      <IconButton
        icon="smile"
        label={t("reactions.open")}
        aria-expanded={open.value}
        onClick={() => open.value = !open.value}
      />
      {open.value && <ReactionBar room={room} />}
    </div>
  );
}

/** Everyone's reactions, passing by at the edge of the screen. */
export function Reactions({ room, view }: InRoom) {
  const shown = useSignal<SignalFrame[]>([]);

  useEffect(() =>
    room.onSignal((frame) => {
      if (frame.kind !== "reaction") return;
      announce(`${personAt(room.view.value!, frame.seat).name}: ${frame.text}`);
      shown.value = [...shown.value.slice(1 - MOST_SHOWN), frame];
      setTimeout(() => shown.value = shown.value.filter((other) => other !== frame), SHOWN_MS);
    }), [room]);

  return (
    <div class="reactions" aria-hidden="true">
      {shown.value.map((frame) => (
        <p key={frame} class={hueOf(frame.seat)}>
          <bdi translate={false}>{personAt(view, frame.seat).name}</bdi>
          <span>{frame.text}</span>
        </p>
      ))}
    </div>
  );
}
