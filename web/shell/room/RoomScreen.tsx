import { useSignal } from "@preact/signals";
import { useMemo, useRef } from "preact/hooks";
import { gameClient } from "../../games.ts";
import type { KeptSeat } from "../../net/seats.ts";
import { useHandsOff } from "../../ui/hands-off.ts";
import { media } from "../../ui/media.ts";
import { Lobby } from "../lobby/Lobby.tsx";
import { useAttention, useCelebration, useChange } from "./attention.ts";
import { Banners } from "./Banners.tsx";
import { Chat } from "./Chat.tsx";
import { Conversation } from "./conversation.ts";
import { Header } from "./Header.tsx";
import { People } from "./People.tsx";
import type { InRoom } from "./place.ts";
import { ReactionBar, Reactions } from "./Reactions.tsx";
import { RoomSheet, type SheetName } from "./RoomSheet.tsx";
import { useTrail } from "./WayBack.tsx";

// These make way when a game starts. Someone who is typing or reading is left in peace.
const CLOSED_AT_THE_START: (SheetName | null)[] = ["invite", "tv", "standings", "menu"];

const hasSideColumn = media("(min-width: 64em)");

export function RoomScreen({ room, view, onSeat }: InRoom & { onSeat(seat: KeptSeat): void }) {
  const { Play } = gameClient(view.game);
  const conversation = useMemo(() => new Conversation(room), [room]);
  const sheet = useSignal<SheetName | null>(null);
  const stage = useRef<HTMLElement>(null);
  const open = (name: SheetName | null) => sheet.value = name;
  const playing = view.status === "playing";
  const handsOff = useHandsOff(view.status);
  const wide = hasSideColumn.value;

  useAttention(room, view, conversation);
  useCelebration(view);
  useTrail(room, view);
  useChange(view.status, () => {
    stage.current!.scrollTo(0, 0);
    if (playing && CLOSED_AT_THE_START.includes(sheet.value)) open(null);
  });

  return (
    <div class="room" data-game={view.game}>
      <Header room={room} view={view} open={open} unread={conversation.unread()} compact={!wide} />
      <Banners room={room} view={view} />
      <main class="stage" ref={stage} tabIndex={0}>
        {playing
          ? <Play key={view.game_number} room={room} view={view} play={view.play!} />
          : <Lobby room={room} view={view} open={open} handsOff={handsOff} />}
      </main>
      {wide && (
        <aside class="side" aria-label="The table">
          {playing && (
            <section class="side-people" tabIndex={0} aria-label="People">
              <h2 class="eyebrow">At the table</h2>
              <People room={room} view={view} />
            </section>
          )}
          <h2 class="eyebrow">Chat</h2>
          <Chat room={room} view={view} conversation={conversation} />
          {view.you && <ReactionBar room={room} />}
        </aside>
      )}
      <Reactions room={room} view={view} />
      {sheet.value && (
        <RoomSheet
          key={sheet.value}
          name={sheet.value}
          {...{ room, view, open, conversation, onSeat }}
        />
      )}
    </div>
  );
}
