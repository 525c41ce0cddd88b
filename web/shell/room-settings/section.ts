import type { RoomSettings } from "../../protocol.ts";
import type { InRoom } from "../room/in-room.ts";

/** What each section of the sheet is given. */
export interface SectionProps extends InRoom {
  /** The viewer does not run the room, or has just stopped running it. */
  disabled: boolean;
  change(settings: Partial<RoomSettings>): Promise<void>;
}
