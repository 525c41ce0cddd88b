import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Button } from "../../../ui/Button.tsx";
import { Sheet } from "../../../ui/Sheet.tsx";
import { t } from "./messages.ts";
import { type GameProps, guessers, isOwner, ownBoard, stillPlaying } from "./sides.tsx";

/** A guesser's way out of the round or, once the owner is done with it, their way to end it for the stragglers. */
export function RoundEnder({ room, view, play }: GameProps) {
  if (play.phase !== "guessing") return null;
  const { round, options: { fast, teams: team } } = play;
  const own = ownBoard(play);
  if (own && stillPlaying(own)) {
    return (
      <AskFirst
        key={`give up ${round}`}
        action="give_up"
        pending={room.pendingOf("give_up").length > 0}
        act={() => room.send({ type: "give_up", round })}
      >
        {t("give_up.cost", { fast, team })}
      </AskFirst>
    );
  }
  if (!play.may_end_round || !isOwner(view)) return null;
  const count = guessers(play).filter((side) => stillPlaying(play.sides[side])).length;
  return (
    <AskFirst
      key={`end ${round}`}
      action="end_round"
      pending={room.pendingOf("end_round").length > 0}
      act={() => room.send({ type: "end_round", round })}
    >
      {t("end_round.cost", { count })}
    </AskFirst>
  );
}

interface AskFirstProps {
  action: "give_up" | "end_round";
  pending: boolean;
  act(): Promise<unknown>;
  /** What it will cost. */
  children: ComponentChildren;
}

function AskFirst({ action, pending, act, children }: AskFirstProps) {
  const asking = useSignal(false);
  const close = () => asking.value = false;
  return (
    <>
      <Button kind="quiet" small class="party-ender" pending={pending} onClick={() => asking.value = true}>
        {t(`${action}.button`)}
      </Button>
      {asking.value && (
        <Sheet title={t(`${action}.question`)} onClose={close}>
          <div class="stack">
            <p>{children}</p>
            <Button kind="danger" pending={pending} onClick={() => act().finally(close)}>{t(`${action}.yes`)}</Button>
            <Button onClick={close}>{t(`${action}.no`)}</Button>
          </div>
        </Sheet>
      )}
    </>
  );
}
