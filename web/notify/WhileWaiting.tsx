import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { isFirstPlayers, tieSeat } from "../net/own-seats.ts";
import { ensurePerson } from "../net/person.ts";
import { type KeptSeat, seatIn } from "../net/seats.ts";
import { Banner } from "../shell/room/banners/Banner.tsx";
import type { InRoom } from "../shell/room/in-room.ts";
import type { Opens } from "../shell/room/sheet-names.ts";
import { toast } from "../ui/announce.tsx";
import { Button } from "../ui/Button.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { catchUp } from "./badge.ts";
import { rich, t } from "./messages.ts";
import { Notifications } from "./Notifications.tsx";
import { othersAwaited } from "./Nudge.tsx";
import { obstacle } from "./obstacle.ts";
import { declined, kinds, turnOn } from "./subscription.ts";

const MOST_NAMED = 2;

/** For a player whose slow game waits for other people: the one time at which notifications are plainly useful. */
export function WhileWaiting({ room, view, open }: InRoom & Opens) {
  const who = othersAwaited(view);
  const seat = seatIn(room.name);
  useEffect(catchUp, []);
  if (who.length === 0) return null;
  if (seat && isFirstPlayers(seat) && !kinds.value && !declined.value) return <Offer seat={seat} />;
  const text = rich("nudge.banner", { many: who.length > MOST_NAMED, who });
  const actions = <Button small onClick={() => open("nudge")}>{t("nudge")}</Button>;
  return <Banner banner={{ key: "nudge", icon: "chat", text, actions }} />;
}

function Offer({ seat }: { seat: KeptSeat }) {
  const explaining = useSignal(false);
  const decline = () => declined.value = true;

  async function accept() {
    // Notifications go to a person, so the seat has to be this device's person's.
    await turnOn(() => ensurePerson(seat.name).then(() => tieSeat(seat)));
    if (kinds.peek()) toast(t("offer.done"));
  }

  const actions = (
    <>
      {obstacle.value
        ? <Button small onClick={() => explaining.value = true}>{t("offer.why")}</Button>
        : <Button small kind="primary" onClick={accept}>{t("offer.yes")}</Button>}
      <Button small onClick={decline}>{obstacle.value ? t("offer.ok") : t("offer.no")}</Button>
    </>
  );
  return (
    <>
      <Banner banner={{ key: "offer", icon: "bell", text: obstacle.value ? t("offer.cannot") : t("offer"), actions }} />
      {explaining.value && (
        <Sheet title={t("title")} onClose={() => explaining.value = false}>
          <Notifications />
        </Sheet>
      )}
    </>
  );
}
