import type { PlayerView } from "../../protocol.ts";
import { Button } from "../../ui/Button.tsx";
import { Toggle } from "../../ui/fields.tsx";
import { type InRoom, isMuted } from "../room/in-room.ts";
import { t } from "./messages.ts";

/** What the owner can do about one player, short of removing them. */
export function PlayerOrder(
  { room, view, player: { seat, left }, onClose }: InRoom & { player: PlayerView; onClose(): void },
) {
  return (
    <div class="stack">
      {!left && (
        <Toggle
          label={t("mute")}
          hint={t("mute.hint")}
          checked={isMuted(view, seat)}
          onChange={(muted) => room.send({ type: "mute", seat, muted })}
        />
      )}
      <Button icon="smile" onClick={() => room.send({ type: "neutral_name", seat }).then(onClose)}>
        {t("neutralName")}
      </Button>
    </div>
  );
}
