import { useLayoutEffect } from "preact/hooks";
import { Button, IconButton } from "../../ui/Button.tsx";
import { classes } from "../../ui/classes.ts";
import type { InRoom } from "../room/in-room.ts";
import type { Opens } from "../room/sheet-names.ts";
import { Verbatim } from "../Verbatim.tsx";
import { t } from "./messages.ts";

export function AtTheDoor({ room, view, open }: InRoom & Opens) {
  const waiting = view.order?.at_door ?? [];
  const all = waiting.map(({ seat }) => seat);
  const answered = room.pendingOf("answer_door").flatMap((move) => move.seats);
  const answer = (seats: string[], let_in: boolean) => () => room.send({ type: "answer_door", seats, let_in });

  useLayoutEffect(() => {
    if (all.length === 0) open(null);
  }, [all.length]);

  return (
    <div class="stack">
      <Button kind="primary" meaning={all.at(-1)} onClick={answer(all, true)}>{t("door.letAllIn")}</Button>
      <ul class="plain-list rows">
        {waiting.map((who) => (
          <li key={who.seat} class={classes("row", answered.includes(who.seat) && "pending")}>
            <b class="row-text">
              <Verbatim>{who.name}</Verbatim>
            </b>
            <IconButton icon="close" label={t("door.turnAway", { who })} onClick={answer([who.seat], false)} />
            <IconButton icon="check" label={t("door.letIn", { who })} onClick={answer([who.seat], true)} />
          </li>
        ))}
      </ul>
      {all.length > 1 && <Button kind="quiet" small onClick={answer(all, false)}>{t("door.turnAllAway")}</Button>}
    </div>
  );
}
