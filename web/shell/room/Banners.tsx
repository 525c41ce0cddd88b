import type { ComponentChildren } from "preact";
import { useComputed, useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { now } from "../../net/clock.ts";
import type { Room } from "../../net/room.ts";
import { keepSeat, seatIn } from "../../net/seats.ts";
import type { ClaimView, Wait } from "../../protocol.ts";
import { openSheets, toast } from "../../ui/announce.tsx";
import { Button } from "../../ui/Button.tsx";
import { classes } from "../../ui/classes.ts";
import { Countdown } from "../../ui/Countdown.tsx";
import { Icon, type IconName } from "../../ui/Icon.tsx";
import { Name, Names, personAt } from "../../ui/Name.tsx";
import { chime } from "../../ui/sound.ts";
import { BLOCKED } from "../door/waiting.tsx";
import { type InRoom, me } from "./place.ts";

interface BannerProps {
  icon: IconName;
  /** It needs this viewer now, and rings as it appears. */
  urgent?: boolean;
  actions?: ComponentChildren;
  children: ComponentChildren;
}

function Banner({ icon, urgent, actions, children }: BannerProps) {
  const text = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (!urgent) return;
    chime("alert");
    // A sheet hides the banner, from screen readers too.
    if (openSheets.value.length > 0) toast(text.current!.textContent!);
  }, [urgent]);
  return (
    <div class={classes("banner", urgent && "urgent")}>
      <Icon name={icon} />
      <p ref={text} role={urgent ? "alert" : "status"}>{children}</p>
      {actions && <div class="cluster">{actions}</div>}
    </div>
  );
}

/** What the room needs to say above the game. Mostly nothing. */
export function Banners({ room, view }: InRoom) {
  return (
    <section class="banners" aria-label="Notices">
      <Connection room={room} />
      {view.you && <NewDevice room={room} view={view} />}
      {view.you && <SittingOut room={room} view={view} />}
      {view.claims.map((claim) => <Claim key={claim.claim} room={room} view={view} claim={claim} />)}
      {view.players.includes(me(view)!) && <StandIns room={room} view={view} />}
    </section>
  );
}

export function Connection({ room }: { room: Room }) {
  const state = room.link.state.value;
  if (state === "live") {
    return room.stalled.value
      ? <Banner icon="warning">The server cannot save moves just now. Yours will be sent again.</Banner>
      : null;
  }
  return (
    <Banner icon="warning" actions={<Button small onClick={() => room.link.probe()}>Retry</Button>}>
      {state === "blocked" ? BLOCKED : "Connection lost. Reconnecting…"}
    </Banner>
  );
}

function NewDevice({ room, view }: InRoom) {
  const noticedAt = useSignal(seatIn(room.name)?.noticedAt ?? room.joinedAt);
  // Before the paint: a page that is left at once must still have kept it.
  useLayoutEffect(() => {
    const seat = seatIn(room.name);
    if (seat) keepSeat({ ...seat, noticedAt: noticedAt.value });
  }, [noticedAt.value]);
  const notice = room.lines.value.filter((line) =>
    line.type === "notice" && line.kind === "new_device" && line.seat === view.you && line.at > noticedAt.value
  ).at(-1);
  if (!notice) return null;
  return (
    <Banner icon="key" urgent actions={<Button small onClick={() => noticedAt.value = notice.at}>OK</Button>}>
      <b>Your seat was opened on another device.</b> If that was not you, leave the room after this game and join again.
    </Banner>
  );
}

/** Whoever joins a full game is seated as sitting out, without having asked to be. */
function SittingOut({ view }: InRoom) {
  const out = view.bench.some((player) => player.seat === view.you && player.sitting_out);
  const news = useSignal(out);
  if (!out || !news.value) return null;
  return (
    <Banner icon="eye" actions={<Button small onClick={() => news.value = false}>OK</Button>}>
      <b>You are sitting out the next game.</b> Once it has a free place, you can change that in the menu.
    </Banner>
  );
}

function Claim({ room, view, claim }: InRoom & { claim: ClaimView }) {
  const name = <Name plain of={personAt(view, claim.seat)} />;
  const vote = (approve: boolean) => () => room.send({ type: "vote", claim: claim.claim, approve });
  if (view.you! in claim.votes) {
    const approvals = Object.values(claim.votes).filter(Boolean).length;
    return <Banner icon="key">Letting {name} back in: {approvals} of the {claim.needed} votes needed.</Banner>;
  }
  const actions = (
    <>
      <Button small onClick={vote(true)}>Let them in</Button>
      <Button small onClick={vote(false)}>Refuse</Button>
    </>
  );
  return (
    <Banner icon="key" urgent actions={actions}>
      A new device asks for {name}’s seat. Ask {name}: does it show <b>{claim.claim}</b>?
    </Banner>
  );
}

function StandIns({ room, view }: InRoom) {
  // The latest `idle_at` that has passed. Unlike the clock itself, it changes only when a wait runs over.
  const passed =
    useComputed(() =>
      Math.max(...room.view.value!.waiting.map((wait) => wait.idle_at).filter((time) => time <= now.value))
    ).value;
  const dismiss = <Button small onClick={() => room.send({ type: "dismiss_stand_in" })}>I’m here</Button>;
  if (me(view)!.stand_in) return <Banner icon="bot" urgent actions={dismiss}>A bot is playing for you.</Banner>;

  const warning = view.waiting.find((wait) => wait.seats.includes(view.you!))?.stand_in_at;
  if (warning) {
    return (
      <Banner icon="clock" urgent actions={[<Countdown key="clock" until={warning} />, dismiss]}>
        Still there? A bot is about to play for you.
      </Banner>
    );
  }

  const people = (wait: Wait) =>
    wait.seats.map((seat) => personAt(view, seat)).filter((one) => !one.bot && !one.stand_in);
  const overdue = view.waiting.filter((wait) =>
    !wait.seats.includes(view.you!) && people(wait).length > 0 && (wait.stand_in_at || wait.idle_at <= passed)
  );
  // One at a time, to leave room for the game.
  const wait = overdue.find((each) => !each.stand_in_at) ?? overdue[0];
  if (!wait) return null;
  const names = <Names of={people(wait)} />;
  if (wait.stand_in_at) {
    return (
      <Banner icon="bot" actions={<Countdown until={wait.stand_in_at} />}>A bot will stand in for {names}.</Banner>
    );
  }
  const call = () => room.send({ type: "call_stand_in", seat: people(wait)[0].seat });
  return (
    <Banner icon="clock" actions={<Button small onClick={call}>Call a stand-in</Button>}>
      Still waiting for {names}.
    </Banner>
  );
}
