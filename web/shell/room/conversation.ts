import { type Signal, signal } from "@preact/signals";
import type { Line, Room } from "../../net/room.ts";
import type { Channel, Chat } from "../../protocol.ts";

const channelOf = (line: Line): Channel => line.type === "chat" ? line.channel : "room";

/** What this tab has read and typed. It outlives the chat's sheet. */
export class Conversation {
  readonly channel: Signal<Channel>;
  // One each, so that words meant for the team are never sent to the room.
  readonly drafts: Record<Channel, Signal<string>>;
  readonly #readUpTo = { room: signal(0), team: signal(0) };
  /** The room's latest line when each pending message was first drawn. */
  readonly #writtenAfter = new WeakMap<Chat, number>();

  constructor(private readonly room: Room) {
    this.channel = room.drafts.get<Channel>("chat.channel", "room");
    this.drafts = { room: room.drafts.get("chat.room", ""), team: room.drafts.get("chat.team", "") };
  }

  /** One's own messages that are not yet among the lines. A line comes just before its ack, and must not show twice. */
  unsent(channel: Channel): Chat[] {
    const lines = this.room.lines.value;
    const you = this.room.view.peek()?.you;
    return this.room.pendingOf("chat").filter((move) => {
      const after = this.#writtenAfter.get(move) ?? lines.at(-1)?.line ?? 0;
      this.#writtenAfter.set(move, after);
      const arrived = move === this.room.pending.peek()[0] &&
        lines.some((line) => line.line > after && line.seat === you && line.text === move.text);
      return move.channel === channel && !arrived;
    });
  }

  lines(channel: Channel): Line[] {
    return this.room.lines.value.filter((line) => channelOf(line) === channel);
  }

  /** From someone else, since this page opened. */
  isNews(line: Line): boolean {
    return line.at >= this.room.joinedAt && line.seat !== this.room.view.peek()?.you;
  }

  unread(channel?: Channel): number {
    if (!channel) return this.unread("room") + this.unread("team");
    const readUpTo = this.#readUpTo[channel].value;
    return this.lines(channel).filter((line) => line.type === "chat" && line.line > readUpTo && this.isNews(line))
      .length;
  }

  markRead(channel: Channel): void {
    this.#readUpTo[channel].value = this.lines(channel).at(-1)?.line ?? 0;
  }
}
