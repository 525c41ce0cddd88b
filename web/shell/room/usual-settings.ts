import { language } from "../../locales/language.ts";
import type { RoomSettings } from "../../protocol.ts";

export const CLASSROOM = { start: "owner", chat: "reactions", family: true, door: "waiting" } as const;
export const USUAL_ORDER = { start: "anyone", chat: "on", family: false, door: "open" } as const;

const USUAL: Partial<RoomSettings> = { ...USUAL_ORDER, pace: "live", stand_ins: true, language };

/** A room that is set as usual says nothing of its settings, and fetches no part for them. */
export function isSetAsUsual(settings: RoomSettings): boolean {
  return Object.entries(USUAL).every(([name, value]) => settings[name as keyof RoomSettings] === value);
}
