import type { ComponentChildren } from "preact";
import { forgetSeat, seatIn } from "../../net/seats.ts";
import { orToast } from "../../ui/Button.tsx";
import { Toggle } from "../../ui/fields.tsx";
import { Icon, type IconName } from "../../ui/Icon.tsx";
import { navigate } from "../router.ts";
import { Confirm } from "./Confirm.tsx";
import { gameWithout, type InRoom, iOwn, me } from "./place.ts";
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
    navigate("./");
  }

  return (
    <div class="stack roomy">
      <ul class="plain-list rows">
        {item("invite", "people", "Invite friends")}
        {mine && item("seat", "key", "Your rejoin code", "To move to another device")}
        {item("tv", "tv", "Show on a TV")}
        {item("standings", "trophy", "Standings and past games")}
        {item("settings", "settings", "Settings", "Sound, theme and colours")}
        {mine && !view.locked &&
          item("join", "plus", "Join as someone else", "For a second player’s tab")}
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
          onChange={(out) => orToast(room.send({ type: "sit_out", out }))}
        />
      )}
      {iOwn(view) && (
        <Toggle
          label="Lock the room"
          hint="No new seats, and watchers only by the TV link."
          checked={view.locked}
          onChange={(locked) => orToast(room.send({ type: "lock", locked }))}
        />
      )}
      <div class="start-buttons">
        {iOwn(view) && playing && (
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
