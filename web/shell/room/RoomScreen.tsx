import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { gameClient } from "../../games/registry.ts";
import { claimIn, type KeptSeat } from "../../net/seats.ts";
import { announce } from "../../ui/announce.tsx";
import { useHandsOff } from "../../ui/hands-off.ts";
import { media } from "../../ui/media.ts";
import { everyone } from "../../ui/Name.tsx";
import { useWakeLock } from "../../ui/wake-lock.ts";
import { Lobby } from "../lobby/Lobby.tsx";
import { useAttention, useCelebration, useChange } from "./attention.ts";
import { Banners } from "./banners/Banners.tsx";
import { Chat } from "./Chat.tsx";
import { Conversation } from "./conversation.ts";
import { Header } from "./Header.tsx";
import { type InRoom, isSlow, mayReact, playsAlone } from "./in-room.ts";
import { keepResult } from "./last-result.ts";
import { t } from "./messages.ts";
import { CatchUp } from "./on-demand.ts";
import { AllPeople } from "./People.tsx";
import { ReactionBar, Reactions } from "./Reactions.tsx";
import { RoomSheet } from "./RoomSheet.tsx";
import type { SheetName } from "./sheet-names.ts";
import { useRememberRoom } from "./last-room.ts";

// These sheets close when a game starts. Those for typing or reading stay open.
const CLOSED_AT_THE_START: (SheetName | null)[] = ["invite", "tv", "standings", "menu", "result"];

const hasSideColumn = media("(min-width: 64em)");

export function RoomScreen({ room, view, onSeat }: InRoom & { onSeat(seat: KeptSeat): void }) {
  const { Play, Between } = gameClient(view.game);
  const conversation = useMemo(() => new Conversation(room), [room]);
  const sheet = useSignal<SheetName | null>(claimIn(view.room) ? "join" : null);
  const stage = useRef<HTMLElement>(null);
  const open = (name: SheetName | null) => sheet.value = name;
  const playing = view.status === "playing";
  const handsOff = useHandsOff(view.status);
  const alone = playsAlone(view);
  const wide = hasSideColumn.value && !alone;

  useAttention(room, view, conversation);
  useCelebration(view);
  // A phone that is left in an empty room may sleep.
  useWakeLock(
    playing && !isSlow(view) || everyone(view).some(({ seat, bot, online }) => online && !bot && seat !== view.you),
  );
  useRememberRoom(room, view);
  useLayoutEffect(() => keepResult(view), [view]);
  useChange(view.status, (before) => {
    stage.current!.scrollTo(0, 0);
    if (playing && CLOSED_AT_THE_START.includes(sheet.value)) open(null);
    if (!playing && sheet.value === "overdue") open(null);
    if (before === "finished" && !alone) announce(t("alert.resultInMenu"));
  });

  return (
    <div class="room" data-game={view.game}>
      <Header room={room} view={view} open={open} unread={conversation.unread()} compact={!wide && !alone} />
      <Banners room={room} view={view} open={open} />
      <main class="stage" ref={stage} tabIndex={0}>
        {playing
          ? <Play key={view.game_number} room={room} view={view} play={view.play!} />
          : alone
          ? <Between room={room} view={view} />
          : <Lobby room={room} view={view} open={open} handsOff={handsOff} />}
      </main>
      {wide && (
        <aside class="side" aria-label={t("people.side")}>
          {playing && (
            <section class="side-people" tabIndex={0} aria-label={t("people.title")}>
              <h2 class="eyebrow">{t("sheet.people")}</h2>
              <AllPeople room={room} view={view} />
            </section>
          )}
          <h2 class="eyebrow">{t("sheet.chat")}</h2>
          <Chat room={room} view={view} conversation={conversation} onJoin={() => open("join")} />
          {mayReact(view) && <ReactionBar room={room} />}
        </aside>
      )}
      {view.you && (isSlow(view) || view.missed) && <CatchUp room={room} view={view} />}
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
