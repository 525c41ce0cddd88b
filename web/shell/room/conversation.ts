import { signal } from "@preact/signals";
import type { Line, Room } from "../../net/room.ts";
import type { Channel } from "../../protocol.ts";

const channelOf = (line: Line): Channel => line.type === "chat" ? line.channel : "room";

/** What this tab has read and typed. It outlives the chat's sheet. */
export class Conversation {
  readonly channel = signal<Channel>("room");
  // One each, so that words meant for the team are never sent to the room.
  readonly drafts = { room: signal(""), team: signal("") };
  readonly #readUpTo = { room: signal(0), team: signal(0) };

  constructor(private readonly room: Room) {}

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
