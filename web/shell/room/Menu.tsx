import type { ComponentChildren } from "preact";
import { api } from "../../net/api.ts";
import { forgetSeat, keptSeats, seatIn } from "../../net/seats.ts";
import { Toggle } from "../../ui/fields.tsx";
import { Icon, type IconName } from "../../ui/Icon.tsx";
import { navigate } from "../router.ts";
import { Confirm } from "./Confirm.tsx";
import { hasLastResult } from "./LastResult.tsx";
import { gameWithout, iManage, type InRoom, me, sitOut } from "./place.ts";
import type { Opens, SheetName } from "./RoomSheet.tsx";

export function Menu({ room, view, open }: InRoom & Opens) {
  const mine = me(view);
  const playing = view.status === "playing";

  function item(sheet: SheetName, icon: IconName, label: string, detail?: ComponentChildren) {
    return (
      <li>
        <button type="button" class="row" onClick={() => open(sheet)}>
          <Icon name={icon} />
          <span class="row-text">{label}{detail && <small>{detail}</small>}</span>
          <Icon name="next" />
        </button>
      </li>
    );
  }

  async function leave() {
    const seat = seatIn(room.name);
    await room.send({ type: "leave" });
    if (seat) forgetSeat(seat);
    // The cookie opens nothing now, so it does no harm if this fails.
    if (keptSeats(view.room).length === 0) api.clearCookie(view.room).catch(() => {});
    navigate("./");
  }

  return (
    <div class="stack roomy">
      <ul class="plain-list rows">
        {hasLastResult(room, view) && item("result", "flag", "Last result")}
        {item("invite", "people", "Invite friends")}
        {mine && item("seat", "key", "Your rejoin code", "To move to another device, or sign others out")}
        {item("tv", "tv", "Show on a TV")}
        {item("standings", "trophy", "Standings and past games")}
        {item("settings", "settings", "Settings", "Sound, theme and colours")}
        {mine && !playing && item("rename", "smile", "Change your name")}
        {mine && playing && !view.locked &&
          item("join", "plus", "Add a second player", "For another tab on this device")}
        <li>
          <a class="row" href="./">
            <Icon name="back" />
            <span class="row-text">Home page{mine && <small>You keep your seat</small>}</span>
          </a>
        </li>
      </ul>
      {mine && (
        <Toggle
          label="Sit out the next game"
          checked={mine.sitting_out}
          onChange={(out) => sitOut(room, out)}
        />
      )}
      {iManage(view) && (
        <Toggle
          label="Lock the room"
          hint="No new seats, and watchers only by the TV link."
          checked={view.locked}
          onChange={(locked) => room.send({ type: "lock", locked })}
        />
      )}
      <div class="start-buttons">
        {iManage(view) && playing && (
          <Confirm
            kind="danger"
            icon="flag"
            label="Abandon the game"
            act={() => room.send({ type: "abandon" }).then(() => open(null))}
          >
            It ends for everyone, with no winner and no record, and the room goes back to its lobby.
          </Confirm>
        )}
        {mine && (
          <Confirm kind="danger" icon="leave" label="Leave the room" act={leave}>
            You give up your seat for good. {gameWithout(view, mine)}
          </Confirm>
        )}
      </div>
    </div>
  );
}
