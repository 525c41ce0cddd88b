import { api } from "../../net/api.ts";
import { useFetched } from "../../net/fetched.ts";
import type { RoomSettings } from "../../protocol.ts";
import { Choice, Toggle } from "../../ui/fields.tsx";
import { CLASSROOM, USUAL_ORDER } from "../room/usual-settings.ts";
import { t } from "./messages.ts";
import type { SectionProps } from "./section.ts";

/** With chat off altogether, it is a classroom still. */
function isClassroom({ family, start, chat, door }: RoomSettings): boolean {
  return family && start === "owner" && chat !== "on" && door === "waiting";
}

export function orderSummary(settings: RoomSettings): (string | false)[] {
  const { family, start, chat } = settings;
  if (isClassroom(settings)) return [t("classroom"), chat === "off" && t("summary.chat.off")];
  return [
    family && t("family"),
    start === "owner" && t("summary.start"),
    chat !== "on" && t(`summary.chat.${chat}`),
  ];
}

/** Keeping order: Classroom, and the four settings that it stands for. */
export function Order({ view: { settings }, disabled, change }: SectionProps) {
  const familyOnly = useFetched("server", api.server).answer?.family ?? false;
  return (
    <>
      <Toggle
        label={t("classroom")}
        hint={t("classroom.hint")}
        checked={isClassroom(settings)}
        disabled={disabled}
        onChange={(on) => change(on ? CLASSROOM : { ...USUAL_ORDER, family: familyOnly })}
      />
      <hr />
      <Toggle
        label={t("family")}
        hint={t(familyOnly ? "family.fixed" : "family.hint")}
        checked={settings.family}
        disabled={disabled || familyOnly}
        onChange={(family) => change({ family })}
      />
      <Choice
        label={t("start")}
        value={settings.start}
        options={[["anyone", t("start.anyone")], ["owner", t("start.owner")]]}
        disabled={disabled}
        onChange={(start) => change({ start })}
      />
      <Choice
        label={t("chat")}
        value={settings.chat}
        options={[["on", t("chat.on")], ["reactions", t("chat.reactions")], ["off", t("chat.off")]]}
        disabled={disabled}
        onChange={(chat) => change({ chat })}
      />
      <Choice
        label={t("door")}
        value={settings.door}
        options={[["open", t("door.open")], ["waiting", t("door.waiting")]]}
        disabled={disabled}
        onChange={(door) => change({ door })}
      />
    </>
  );
}
