/** What was done to one's own seat. The device keeps what its player has seen, so news waits for one who was away. */

import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { type KeptSeat, seatIn, updateSeat } from "../../../net/seats.ts";
import type { RoomView } from "../../../protocol.ts";
import { toast } from "../../../ui/announce.tsx";
import { Button } from "../../../ui/Button.tsx";
import { Name, personAt } from "../../../ui/Name.tsx";
import { useChange } from "../attention.ts";
import { type InRoom, iOwn, me } from "../place.ts";
import type { Opens } from "../RoomSheet.tsx";
import type { News } from "./Banner.tsx";

/** A device that has just got its seat back made the last sign-in itself. One that the table let in before is news. */
function firstNoticed({ sign_ins }: RoomView): number {
  return sign_ins.slice(0, -1).some((each) => each.approved) ? 0 : sign_ins.at(-1)?.at ?? 0;
}

export function useSeatNews({ room, view, open }: InRoom & Opens): News[] {
  const seat = view.you ? seatIn(room.name) : undefined;
  const owner = iOwn(view);
  const sittingOut = me(view)?.sitting_out ?? false;
  const { noticedAt = firstNoticed(view), knowsOwner = owner, knowsSittingOut = false } = seat ?? {};
  const oldTvLink = useSignal(false);
  const ok = (changes: Partial<KeptSeat>) => <Button small onClick={() => updateSeat(room.name, changes)}>OK</Button>;

  // Before the paint: a page that is left at once must still have kept it.
  useLayoutEffect(() => {
    if (!seat) return;
    updateSeat(room.name, {
      noticedAt,
      knowsOwner: knowsOwner && owner,
      knowsSittingOut: knowsSittingOut && sittingOut,
    });
  }, [owner, sittingOut]);
  useChange(sittingOut, () => sittingOut || toast("You are in the next game"));
  useChange(view.owner, (before) => before === view.you && view.owner && toast("You no longer run the room"));
  useChange(view.tv_key, () => oldTvLink.value = owner && view.locked);

  if (!seat) return [];
  const news: News[] = [];
  const latest = view.sign_ins.at(-1);
  if (latest && latest.at > noticedAt) {
    news.push({
      key: `device-${latest.at}`,
      icon: "key",
      urgent: true,
      text: <b>Your seat was opened on another device.</b>,
      actions: (
        <>
          <Button small onClick={() => open("devices")}>Not me</Button>
          {ok({ noticedAt: latest.at })}
        </>
      ),
    });
  }
  if (owner && !knowsOwner) {
    news.push({
      key: "owner",
      icon: "crown",
      urgent: true,
      text: view.owner_away
        ? (
          <b>
            You run the room while <Name plain of={personAt(view, view.owner_away)} /> is away.
          </b>
        )
        : <b>You are now the room’s owner.</b>,
      actions: ok({ knowsOwner: true }),
    });
  }
  if (sittingOut && !knowsSittingOut) {
    news.push({
      key: "sitting-out",
      icon: "eye",
      urgent: true,
      text: (
        <>
          <b>You are sitting out the next game.</b> The menu can deal you in.
        </>
      ),
      actions: ok({ knowsSittingOut: true }),
    });
  }
  if (oldTvLink.value && view.locked) {
    const dismiss = () => oldTvLink.value = false;
    const show = () => {
      dismiss();
      open("tv");
    };
    news.push({
      key: "tv-link",
      icon: "tv",
      text: "The old TV link has stopped working.",
      actions: (
        <>
          <Button small onClick={show}>New link</Button>
          <Button small onClick={dismiss}>OK</Button>
        </>
      ),
    });
  }
  return news;
}
