export type SheetName =
  | "menu"
  | "people"
  | "chat"
  | "rules"
  | "settings"
  | "language"
  | "roomSettings"
  | "door"
  | "join"
  | "invite"
  | "seat"
  | "tv"
  | "standings"
  | "rename"
  | "devices"
  | "overdue"
  | "nudge"
  | "result"
  | "words";

export interface Opens {
  /** Opens one of the room's sheets, or with null closes it. */
  open(sheet: SheetName | null): void;
}
