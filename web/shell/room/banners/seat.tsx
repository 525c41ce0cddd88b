/** Banners about one's own seat. The device stores which were dismissed, so a player who was away still sees them. */

import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { type KeptSeat, seatIn, updateSeat } from "../../../net/seats.ts";
import type { RoomView } from "../../../protocol.ts";
import { toast } from "../../../ui/announce.tsx";
import { Button } from "../../../ui/Button.tsx";
import { personAt } from "../../../ui/Name.tsx";
import { useChange } from "../attention.ts";
import { type InRoom, iOwn, me } from "../in-room.ts";
import { rich, t } from "../messages.ts";
import type { Opens } from "../sheet-names.ts";
import type { BannerItem } from "./Banner.tsx";

/** For a device that has just rejoined: the last sign-in is its own. Warn only if an earlier one was let in by vote. */
function firstNoticed({ sign_ins }: RoomView): number {
  return sign_ins.slice(0, -1).some((each) => each.approved) ? 0 : sign_ins.at(-1)?.at ?? 0;
}

export function useSeatBanners({ room, view, open }: InRoom & Opens): BannerItem[] {
  const seat = view.you ? seatIn(room.name) : undefined;
  const owner = iOwn(view);
  const sittingOut = me(view)?.sitting_out ?? false;
  const { noticedAt = firstNoticed(view), knowsOwner = owner, knowsSittingOut = false } = seat ?? {};
  const oldTvLink = useSignal(false);
  const ok = (changes: Partial<KeptSeat>) => (
    <Button small onClick={() => updateSeat(room.name, changes)}>{t("banner.ok")}</Button>
  );

  // Before the paint: a page that is left at once must still have kept it.
  useLayoutEffect(() => {
    if (!seat) return;
    updateSeat(room.name, {
      noticedAt,
      knowsOwner: knowsOwner && owner,
      knowsSittingOut: knowsSittingOut && sittingOut,
    });
  }, [owner, sittingOut]);
  useChange(sittingOut, () => sittingOut || toast(t("seat.dealtIn")));
  useChange(view.owner, (before) => before === view.you && view.owner && toast(t("seat.notOwner")));
  useChange(view.tv_key, () => oldTvLink.value = owner && view.locked);

  if (!seat) return [];
  const banners: BannerItem[] = [];
  const latest = view.sign_ins.at(-1);
  if (latest && latest.at > noticedAt) {
    banners.push({
      key: `device-${latest.at}`,
      icon: "key",
      urgent: true,
      text: <b>{t("seat.newDevice")}</b>,
      actions: (
        <>
          <Button small onClick={() => open("devices")}>{t("seat.notMe")}</Button>
          {ok({ noticedAt: latest.at })}
        </>
      ),
    });
  }
  if (owner && !knowsOwner) {
    banners.push({
      key: "owner",
      icon: "crown",
      urgent: true,
      text: view.owner_away
        ? (
          <b>
            {rich("seat.actingOwner", { who: personAt(view, view.owner_away) })}
          </b>
        )
        : <b>{t("seat.owner")}</b>,
      actions: ok({ knowsOwner: true }),
    });
  }
  if (sittingOut && !knowsSittingOut) {
    banners.push({
      key: "sitting-out",
      icon: "eye",
      urgent: true,
      text: rich("seat.sittingOut"),
      actions: ok({ knowsSittingOut: true }),
    });
  }
  if (oldTvLink.value && view.locked) {
    const dismiss = () => oldTvLink.value = false;
    const show = () => {
      dismiss();
      open("tv");
    };
    banners.push({
      key: "tv-link",
      icon: "tv",
      text: t("seat.oldTvLink"),
      actions: (
        <>
          <Button small onClick={show}>{t("seat.newTvLink")}</Button>
          <Button small onClick={dismiss}>{t("banner.ok")}</Button>
        </>
      ),
    });
  }
  return banners;
}
