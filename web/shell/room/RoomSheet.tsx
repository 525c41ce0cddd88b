import { gameClient } from "../../games/registry.ts";
import type { KeptSeat } from "../../net/seats.ts";
import { Sheet } from "../../ui/Sheet.tsx";
import { JoinForm } from "../joining/JoinForm.tsx";
import { Invite } from "../lobby/Invite.tsx";
import { LanguageSheet, SettingsSheet } from "../SettingsSheet.tsx";
import { Overdue } from "./banners/stand-ins.tsx";
import { Chat } from "./Chat.tsx";
import type { Conversation } from "./conversation.ts";
import type { InRoom } from "./in-room.ts";
import { Menu } from "./Menu.tsx";
import { t } from "./messages.ts";
import {
  AtTheDoor,
  Devices,
  GameRules,
  LastResult,
  MySeat,
  Nudge,
  Rename,
  RoomSettingsForm,
  Standings,
  TvLink,
  WordListEditor,
} from "./on-demand.ts";
import { AllPeople } from "./People.tsx";
import type { Opens, SheetName } from "./sheet-names.ts";

interface RoomSheetProps extends InRoom, Opens {
  name: SheetName;
  conversation: Conversation;
  onSeat(seat: KeptSeat): void;
}

export function RoomSheet({ name, room, view, open, conversation, onSeat }: RoomSheetProps) {
  const close = () => open(null);
  if (name === "settings") return <SettingsSheet onClose={close} />;
  if (name === "language") return <LanguageSheet onClose={close} />;
  const { title } = gameClient(view.game);
  const [heading, content] = ({
    menu: [t("sheet.menu"), <Menu key={name} room={room} view={view} open={open} />],
    people: [t("sheet.people"), <AllPeople key={name} room={room} view={view} />],
    chat: [
      t("sheet.chat"),
      <Chat key={name} room={room} view={view} conversation={conversation} onJoin={() => open("join")} />,
    ],
    rules: [
      t("sheet.rules", { title }),
      <div key={name} class="prose">
        <GameRules game={view.game} />
      </div>,
    ],
    join: [
      view.you ? t("sheet.secondPlayer") : t("sheet.join"),
      <JoinForm key={name} room={room.name} view={view} onSeat={onSeat} />,
    ],
    roomSettings: [t("sheet.roomSettings"), <RoomSettingsForm key={name} room={room} view={view} />],
    door: [t("sheet.door"), <AtTheDoor key={name} room={room} view={view} open={open} />],
    invite: [t("sheet.invite"), <Invite key={name} view={view} />],
    seat: [t("sheet.seat"), <MySeat key={name} view={view} open={open} />],
    tv: [t("sheet.tv"), <TvLink key={name} view={view} />],
    standings: [t("sheet.standings"), <Standings key={name} room={room} view={view} />],
    rename: [t("sheet.rename"), <Rename key={name} room={room} view={view} open={open} />],
    devices: [t("sheet.devices"), <Devices key={name} room={room} view={view} open={open} />],
    overdue: [t("standIn.call"), <Overdue key={name} room={room} view={view} />],
    nudge: [t("sheet.nudge"), <Nudge key={name} view={view} />],
    result: [t("sheet.result"), <LastResult key={name} room={room} view={view} />],
    words: [t("sheet.words"), <WordListEditor key={name} room={room} view={view} open={open} />],
  } as const)[name];
  return <Sheet title={heading} wide={name === "rules" || name === "result"} onClose={close}>{content}</Sheet>;
}
