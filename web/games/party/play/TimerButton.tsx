import { useSignal } from "@preact/signals";
import { Button } from "../../../ui/Button.tsx";
import { Choice } from "../../../ui/fields.tsx";
import { Sheet } from "../../../ui/Sheet.tsx";
import { rich, t, unseen } from "./messages.ts";
import type { GameProps } from "./sides.tsx";

export function timerChoices() {
  const lengths = ([60, 90] as const).map((seconds) => [seconds, t("timer.seconds", { seconds })] as const);
  return [[null, t("timer.off")] as const, ...lengths];
}

/** The Host's say over the timer, for their own round. */
export function TimerButton({ room, view, play }: GameProps) {
  const open = useSignal(false);
  if (view.settings.pace === "slow") return null;
  return (
    <>
      <Button small icon="clock" onClick={() => open.value = true}>
        {play.timer ? rich("timer.running", { seconds: play.timer, unseen }) : t("timer.title")}
      </Button>
      {open.value && (
        <Sheet title={t("timer.title")} onClose={() => open.value = false}>
          <Choice
            label={t("timer.label")}
            hint={t("timer.hint")}
            value={play.timer}
            options={timerChoices()}
            onChange={(seconds) => room.send({ type: "set_timer", seconds, round: play.round })}
          />
        </Sheet>
      )}
    </>
  );
}
