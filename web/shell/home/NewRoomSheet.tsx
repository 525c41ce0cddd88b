import { useSignal } from "@preact/signals";
import { gameClient } from "../../games/registry.ts";
import { keepSeat } from "../../net/seats.ts";
import type { GameName } from "../../protocol.ts";
import { Button } from "../../ui/Button.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { rich, t } from "../messages.ts";
import { myName } from "../my-name.ts";
import { OverDays } from "../OverDays.tsx";
import { navigate, roomPath } from "../router.ts";
import { useSubmission } from "../use-submission.ts";
import { createRoom } from "./create-room.ts";

export function NewRoomSheet({ game, onClose }: { game: GameName; onClose: () => void }) {
  const name = useSignal(myName.value);
  const roomName = useSignal("");
  const slow = useSignal(false);
  const { onSubmit, run, busy, refusal, problem } = useSubmission();
  const nameProblem = problem("bad_name");
  const suggestion = refusal?.suggestion;

  async function create() {
    const settings = { pace: slow.value ? "slow" : "live" };
    const granted = await createRoom({ name: name.value, game, room: roomName.value.trim() || null, settings });
    myName.value = name.value.trim();
    keepSeat({ ...granted, name: myName.value, noticedAt: 0 });
    navigate(roomPath(granted.room));
  }

  function takeSuggestion() {
    roomName.value = suggestion!;
    return run(create);
  }

  return (
    <Sheet title={t("newRoom.title", { title: gameClient(game).title })} onClose={onClose}>
      <form class="stack roomy" onSubmit={onSubmit(create)}>
        <TextField label={t("join.name")} text={name} problem={nameProblem} autocomplete="nickname" autofocus />
        <TextField
          label={t("newRoom.name")}
          hint={t("newRoom.name.hint")}
          autocapitalize="none"
          text={roomName}
          problem={!nameProblem && refusal?.message}
        />
        {suggestion && (
          <Button onClick={takeSuggestion}>
            <span>
              {rich("newRoom.suggestion", { suggestion })}
            </span>
          </Button>
        )}
        <OverDays checked={slow.value} onChange={(on) => slow.value = on} />
        <Button type="submit" kind="primary" pending={busy}>{t("newRoom.submit")}</Button>
      </form>
    </Sheet>
  );
}
