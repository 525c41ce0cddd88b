import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { gameClient } from "../../games/registry.ts";
import { noticeText } from "../../net/notice.ts";
import type { Line, Room } from "../../net/room.ts";
import type { NoticeFrame, RoomView } from "../../protocol.ts";
import { announce, toast } from "../../ui/announce.tsx";
import { confetti } from "../../ui/confetti.ts";
import { reducedMotion } from "../../ui/media.ts";
import { chime } from "../../ui/sound.ts";
import { useTitle } from "../Page.tsx";
import type { Conversation } from "./conversation.ts";
import { iOwn, isAwaited, playsAlone } from "./in-room.ts";
import { t } from "./messages.ts";

const WORTH_A_TOAST: NoticeFrame["kind"][] = ["left", "owner", "game", "renamed"];

/** Runs when the value changes, and not for the one that it had at first. */
export function useChange<Value>(value: Value, changed: (before: Value) => void): void {
  const last = useRef(value);
  useLayoutEffect(() => {
    if (last.current !== value) changed(last.current);
    last.current = value;
  }, [value]);
}

/** The title, sounds and announcements that reach someone who is looking elsewhere. */
export function useAttention(room: Room, view: RoomView, conversation: Conversation): void {
  const alone = playsAlone(view);
  const myTurn = !alone && isAwaited(view, view.you);
  const unread = conversation.unread();
  useTitle(
    alone ? gameClient(view.game).title : t("alert.title", { myTurn, unread, room: { name: view.room } }),
    view.game,
  );
  useChange(myTurn, () => myTurn && chime("turn"));
  useChange(
    view.status,
    () => view.status === "playing" && announce(t("alert.started", { title: gameClient(view.game).title })),
  );

  const lines = room.lines.value;
  useChange(lines, (before) => {
    const told = before.at(-1)?.line ?? 0;
    for (const line of lines) if (!alone && line.line > told && conversation.isNews(line)) tell(line, view);
  });
}

function tell(line: Line, view: RoomView): void {
  if (line.type === "notice") {
    (WORTH_A_TOAST.includes(line.kind) ? toast : announce)(noticeText(line));
  } else if (line.call_owner && iOwn(view)) {
    toast(t("alert.called", { who: line, text: line.text }));
    chime("alert");
  } else {
    announce(t("alert.said", { channel: line.channel, who: line, text: line.text }));
  }
}

/**
 * As a game ends, and once it has named its winners: confetti for them, and for those who only watch.
 * True until the game has named them.
 */
export function useCelebration(view: RoomView): boolean {
  const inSuspense = useSignal(false);
  const wasPlaying = useRef(false);
  useLayoutEffect(() => {
    const justEnded = wasPlaying.current && view.status === "finished";
    wasPlaying.current = view.status === "playing";
    inSuspense.value = justEnded;
    if (!justEnded) return;
    const { suspenseMs = 0 } = gameClient(view.game);
    const timer = setTimeout(() => {
      inSuspense.value = false;
      if (view.you && !view.winners.includes(view.you)) return;
      confetti();
      chime("win");
    }, reducedMotion.peek() ? 0 : suspenseMs);
    return () => clearTimeout(timer);
  }, [view.status]);
  return inSuspense.value;
}
