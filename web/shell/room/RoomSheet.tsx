import { gameClient } from "../../games/registry.ts";
import type { KeptSeat } from "../../net/seats.ts";
import { Sheet } from "../../ui/Sheet.tsx";
import { JoinForm } from "../joining/JoinForm.tsx";
import { Invite, MySeat, TvLink } from "../lobby/sharing.tsx";
import { Standings } from "../lobby/Standings.tsx";
import { GameRules } from "../reading.tsx";
import { SettingsSheet } from "../SettingsSheet.tsx";
import { Overdue } from "./banners/stand-ins.tsx";
import { Chat } from "./Chat.tsx";
import type { Conversation } from "./conversation.ts";
import { Devices } from "./Devices.tsx";
import { LastResult } from "./LastResult.tsx";
import { Menu } from "./Menu.tsx";
import { People } from "./People.tsx";
import type { InRoom } from "./place.ts";
import { Rename } from "./Rename.tsx";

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
  | "standings"
  | "rename"
  | "devices"
  | "overdue"
  | "result";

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
    chat: ["Chat", <Chat key={name} room={room} view={view} conversation={conversation} onJoin={() => open("join")} />],
    rules: [
      `How to play ${title}`,
      <div key={name} class="prose">
        <GameRules game={view.game} />
      </div>,
    ],
    join: [
      view.you ? "Add a second player" : "Take a seat",
      <JoinForm key={name} room={room.name} view={view} onSeat={onSeat} />,
    ],
    invite: ["Invite friends", <Invite key={name} view={view} />],
    seat: ["Your rejoin code", <MySeat key={name} view={view} open={open} />],
    tv: ["Show on a TV", <TvLink key={name} view={view} />],
    standings: ["Tonight’s standings", <Standings key={name} room={room} view={view} />],
    rename: ["Change your name", <Rename key={name} room={room} view={view} open={open} />],
    devices: ["Your devices", <Devices key={name} room={room} view={view} open={open} />],
    overdue: ["Call a stand-in", <Overdue key={name} room={room} view={view} />],
    result: ["Last result", <LastResult key={name} room={room} view={view} />],
  } as const)[name];
  return <Sheet title={heading} wide={name === "rules" || name === "result"} onClose={close}>{content}</Sheet>;
}
