import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { api } from "../../net/api.ts";
import { codeOf } from "../../net/refusal.ts";
import type { KeptClaim } from "../../net/seats.ts";
import type { ClaimProgress } from "../../protocol.ts";
import { Button } from "../../ui/Button.tsx";
import { Dots } from "../../ui/Prompt.tsx";
import { when } from "../when.ts";
import { rich, t } from "./messages.ts";

const WHILE_VOTING_MS = 1000;
const WHILE_EMPTY_MS = 4000;

export type ClaimOutcome = "approved" | "refused" | "cancelled";

export function ClaimWait({ claim, onEnd }: { claim: KeptClaim; onEnd(outcome: ClaimOutcome): void }) {
  const progress = useSignal<ClaimProgress | "unreachable" | null>(null);

  useLayoutEffect(() => {
    let waiting = true;
    let timer: number | undefined;
    async function poll() {
      const answer = await api.claimProgress(claim.room, claim.token).catch((error) => codeOf(error));
      if (!waiting) return;
      if (answer === "no_such_room") return onEnd("refused");
      const known = typeof answer === "object" ? answer : null;
      if (known && known.status !== "waiting") return onEnd(known.status);
      progress.value = known ?? "unreachable";
      timer = setTimeout(poll, known?.voters_online === 0 ? WHILE_EMPTY_MS : WHILE_VOTING_MS);
    }
    poll();
    return () => {
      waiting = false;
      clearTimeout(timer);
    };
  }, [claim.token]);

  async function cancel() {
    // The players may have approved it a moment before.
    const { status } = await api.cancelClaim(claim.room, claim.token);
    onEnd(status === "approved" ? status : "cancelled");
  }

  const now = progress.value;
  return (
    <div class="stack centred">
      <p>
        {claim.at_door ? rich("door.knocked", { who: claim }) : rich("claim.asked", { who: claim })}
      </p>
      {claim.claim && <p class="code" translate={false}>{claim.claim}</p>}
      <p class="muted" role="status">
        {now === "unreachable"
          ? t("claim.unreachable")
          : claim.at_door
          ? t("door.waiting", { here: now?.voters_online !== 0 })
          : now?.voters_online === 0
          ? t("claim.nobodyHere", { deadline: when(now.expires_at!) })
          : t("claim.waiting")}
        <Dots />
      </p>
      <Button small onClick={cancel}>{t("claim.cancel")}</Button>
    </div>
  );
}
