import { useSignal } from "@preact/signals";
import { Button } from "../../../ui/Button.tsx";
import { Choice } from "../../../ui/fields.tsx";
import { Sheet } from "../../../ui/Sheet.tsx";
import type { GameProps } from "./sides.tsx";

export const TIMERS = [[null, "Off"], [60, "60 s"], [90, "90 s"]] as const;

/** The Host's say over the timer, for their own round. */
export function TimerButton({ room, play }: GameProps) {
  const open = useSignal(false);
  return (
    <>
      <Button small icon="clock" onClick={() => open.value = true}>
        {play.timer
          ? (
            <>
              <span class="sr-only">Timer:</span> {play.timer} s
            </>
          )
          : "Timer"}
      </Button>
      {open.value && (
        <Sheet title="Timer" onClose={() => open.value = false}>
          <Choice
            label="Time for each guess"
            hint="For your round only. A change starts every running clock afresh."
            value={play.timer}
            options={TIMERS}
            onChange={(seconds) => room.send({ type: "set_timer", seconds, round: play.round })}
          />
        </Sheet>
      )}
    </>
  );
}
