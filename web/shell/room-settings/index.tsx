/** The room's settings: the sheet that changes them, and the lobby's line that sums them up. */

import type { RoomSettings, RoomView } from "../../protocol.ts";
import { iManage, type InRoom, iTrulyOwn } from "../room/in-room.ts";
import { Language, languageSummary } from "./Language.tsx";
import { Order, orderSummary } from "./Order.tsx";
import { Pace, paceSummary } from "./Pace.tsx";
import { Removed } from "./Removed.tsx";

export { AtTheDoor } from "./AtTheDoor.tsx";
export { PlayerOrder } from "./PlayerOrder.tsx";

export function RoomSettingsForm({ room, view }: InRoom) {
  const change = (settings: Partial<RoomSettings>) => room.send({ type: "settings", settings });
  const section = { room, view, change, disabled: !iManage(view) };
  return (
    <div class="stack roomy">
      <Pace {...section} />
      <hr />
      <Order {...section} disabled={!iTrulyOwn(view)} />
      <Removed room={room} view={view} />
      <hr />
      <Language {...section} />
    </div>
  );
}

/** A few words for each setting that is not as usual. */
export function SettingsSummary({ view: { settings } }: { view: RoomView }) {
  const phrases = [
    paceSummary(settings),
    languageSummary(settings),
    ...orderSummary(settings),
  ].filter(Boolean);
  return phrases.length > 0 ? <p class="hint">{phrases.join(" · ")}</p> : null;
}
