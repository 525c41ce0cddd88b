import { useComputed } from "@preact/signals";
import { now } from "../../../net/clock.ts";
import type { RoomView, Wait } from "../../../protocol.ts";
import { Button } from "../../../ui/Button.tsx";
import { Countdown } from "../../../ui/Countdown.tsx";
import { Names, personAt } from "../../../ui/Name.tsx";
import { type InRoom, me } from "../in-room.ts";
import { rich, t } from "../messages.ts";
import type { Opens } from "../sheet-names.ts";
import type { BannerItem } from "./Banner.tsx";

const MOST_NAMED = 2;

export function myStandInBanners({ room, view }: InRoom): BannerItem[] {
  const dismiss = <Button small onClick={() => room.send({ type: "dismiss_stand_in" })}>{t("standIn.dismiss")}</Button>;
  if (me(view)?.stand_in) {
    return [{ key: "stood-in", icon: "bot", urgent: true, text: t("standIn.playing"), actions: dismiss }];
  }
  const warning = view.waiting.find((wait) => wait.seats.includes(view.you!))?.stand_in_at;
  if (!warning) return [];
  return [{
    key: "warned",
    icon: "clock",
    urgent: true,
    text: t("standIn.warning"),
    actions: (
      <>
        <Countdown until={warning} />
        {dismiss}
      </>
    ),
  }];
}

function peopleOf(view: RoomView, ...waits: Wait[]) {
  return waits.flatMap((wait) => wait.seats).map((seat) => personAt(view, seat))
    .filter((one) => !one.bot && !one.stand_in);
}

/** The other sides that have kept this player's game waiting too long. */
function useOverdue({ room, view }: InRoom): Wait[] {
  // The latest `idle_at` that has passed. Unlike the clock itself, it changes only when a wait runs over.
  const passed =
    useComputed(() =>
      Math.max(...room.view.value!.waiting.map((wait) => wait.idle_at).filter((time) => time <= now.value))
    ).value;
  if (!view.players.includes(me(view)!)) return [];
  return view.waiting.filter((wait) =>
    !wait.seats.includes(view.you!) && peopleOf(view, wait).length > 0 && (wait.stand_in_at || wait.idle_at <= passed)
  );
}

function callFor({ room, view }: InRoom, wait: Wait): Promise<void> {
  return room.send({ type: "call_stand_in", seat: peopleOf(view, wait)[0].seat });
}

export function useOverdueBanners({ room, view, open }: InRoom & Opens): BannerItem[] {
  const overdue = useOverdue({ room, view });
  if (overdue.length === 0) return [];
  const uncalled = overdue.filter((wait) => !wait.stand_in_at);
  const people = peopleOf(view, ...(uncalled.length > 0 ? uncalled : overdue));
  const names = { many: people.length > MOST_NAMED, count: people.length, who: people };
  if (uncalled.length === 0) {
    const actions = <Countdown until={Math.max(...overdue.map((wait) => wait.stand_in_at!))} />;
    return [{ key: "called", icon: "bot", text: rich("standIn.called", names), actions }];
  }
  const call = () => uncalled.length > 1 ? open("overdue") : callFor({ room, view }, uncalled[0]);
  const actions = <Button small onClick={call}>{t("standIn.call")}</Button>;
  return [{ key: "overdue", icon: "clock", text: rich("standIn.waiting", names), actions }];
}

/** Where several keep the game waiting, a stand-in is called for each by name. */
export function Overdue({ room, view }: InRoom) {
  const overdue = useOverdue({ room, view });
  if (overdue.length === 0) return <p class="muted">{t("standIn.nobody")}</p>;
  return (
    <div class="stack">
      <p>{t("standIn.explanation")}</p>
      <ul class="plain-list rows">
        {overdue.map((wait) => {
          const people = peopleOf(view, wait);
          const label = t("standIn.callFor", { who: people });
          return (
            <li key={wait.seats[0]} class="row">
              <span class="row-text">
                <Names of={people} />
              </span>
              {wait.stand_in_at
                ? <Countdown until={wait.stand_in_at} />
                : (
                  <Button small aria-label={label} onClick={() => callFor({ room, view }, wait)}>
                    {t("standIn.callOne")}
                  </Button>
                )}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
