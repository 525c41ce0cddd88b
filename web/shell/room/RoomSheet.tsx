import { gameClient } from "../../games.ts";
import type { KeptSeat } from "../../net/seats.ts";
import { Sheet } from "../../ui/Sheet.tsx";
import { JoinForm } from "../door/JoinForm.tsx";
import { Invite, MySeat, TvLink } from "../lobby/sharing.tsx";
import { Standings } from "../lobby/Standings.tsx";
import { GameRules } from "../reading.tsx";
import { SettingsSheet } from "../SettingsSheet.tsx";
import { Chat } from "./Chat.tsx";
import type { Conversation } from "./conversation.ts";
import { Menu } from "./Menu.tsx";
import { People } from "./People.tsx";
import type { InRoom } from "./place.ts";

export type SheetName =
  | "menu"
  | "people"
  | "chat"
  | "rules"
  | "settings"
  | "join"
  | "invite"
  | "seat"
  | "tv"
  | "standings";

export interface Opens {
  open(sheet: SheetName | null): void;
}

interface RoomSheetProps extends InRoom, Opens {
  name: SheetName;
  conversation: Conversation;
  onSeat(seat: KeptSeat): void;
}

export function RoomSheet({ name, room, view, open, conversation, onSeat }: RoomSheetProps) {
  const close = () => open(null);
  if (name === "settings") return <SettingsSheet onClose={close} />;
  const { title } = gameClient(view.game);
  const [heading, content] = ({
    menu: ["Menu", <Menu key={name} room={room} view={view} open={open} />],
    people: ["At the table", <People key={name} room={room} view={view} />],
    chat: ["Chat", <Chat key={name} room={room} view={view} conversation={conversation} />],
    rules: [
      `How to play ${title}`,
      <div key={name} class="prose">
        <GameRules game={view.game} />
      </div>,
    ],
    join: ["Take a seat", <JoinForm key={name} room={room.name} view={view} onSeat={onSeat} />],
    invite: ["Invite friends", <Invite key={name} view={view} />],
    seat: ["Your rejoin code", <MySeat key={name} view={view} />],
    tv: ["Show on a TV", <TvLink key={name} view={view} />],
    standings: ["Tonight’s standings", <Standings key={name} room={room} view={view} />],
  } as const)[name];
  return <Sheet title={heading} wide={name === "rules"} onClose={close}>{content}</Sheet>;
}
