import type { ComponentChildren } from "preact";
import { api } from "../../net/api.ts";
import { forgetSeat, keptSeats, seatIn } from "../../net/seats.ts";
import { Toggle } from "../../ui/fields.tsx";
import { Icon, type IconName } from "../../ui/Icon.tsx";
import { navigate } from "../router.ts";
import { Confirm } from "./Confirm.tsx";
import { gameWithout, iManage, type InRoom, me, playsAlone, sitOut } from "./in-room.ts";
import { hasLastResult } from "./last-result.ts";
import { t } from "./messages.ts";
import type { Opens, SheetName } from "./sheet-names.ts";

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

  const home = (
    <li>
      <a class="row" href="./">
        <Icon name="back" />
        <span class="row-text">{t("menu.home")}{mine && <small>{t("menu.home.hint")}</small>}</span>
      </a>
    </li>
  );
  const settings = (
    <>
      {item("settings", "settings", t("menu.settings"), t("menu.settings.hint"))}
      {item("language", "globe", t("menu.language"))}
    </>
  );
  if (playsAlone(view)) return <ul class="plain-list rows">{settings}{item("tv", "tv", t("sheet.tv"))}{home}</ul>;

  return (
    <div class="stack roomy">
      <ul class="plain-list rows">
        {hasLastResult(room, view) && item("result", "flag", t("sheet.result"))}
        {item("invite", "people", t("sheet.invite"))}
        {mine && playing && view.players.some((other) => other !== mine && !other.bot) &&
          item("nudge", "bell", t("sheet.nudge"))}
        {mine && item("seat", "key", t("sheet.seat"), t("menu.seat.hint"))}
        {item("tv", "tv", t("sheet.tv"))}
        {item("standings", "trophy", t("menu.standings"))}
        {iManage(view) && item("roomSettings", "crown", t("sheet.roomSettings"))}
        {settings}
        {mine && !playing && item("rename", "smile", t("sheet.rename"))}
        {mine && playing && !view.locked &&
          item("join", "plus", t("sheet.secondPlayer"), t("menu.secondPlayer.hint"))}
        {home}
      </ul>
      {mine && (
        <Toggle
          label={t("people.sitOut")}
          checked={mine.sitting_out}
          onChange={(out) => sitOut(room, out)}
        />
      )}
      {iManage(view) && (
        <Toggle
          label={t("menu.lock")}
          hint={t("menu.lock.hint")}
          checked={view.locked}
          onChange={(locked) => room.send({ type: "lock", locked })}
        />
      )}
      <div class="start-buttons">
        {iManage(view) && playing && (
          <Confirm
            kind="danger"
            icon="flag"
            action="abandon"
            act={() => room.send({ type: "abandon" }).then(() => open(null))}
          >
            {t("confirm.abandon.effect")}
          </Confirm>
        )}
        {mine && (
          <Confirm kind="danger" icon="leave" action="leave" act={leave}>
            {t("confirm.leave.effect")} {gameWithout(view, mine)}
          </Confirm>
        )}
      </div>
    </div>
  );
}
