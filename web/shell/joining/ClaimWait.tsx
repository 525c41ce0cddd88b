import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { api } from "../../net/api.ts";
import { codeOf } from "../../net/refusal.ts";
import type { KeptClaim } from "../../net/seats.ts";
import type { ClaimProgress } from "../../protocol.ts";
import { Button } from "../../ui/Button.tsx";
import { Dots } from "../../ui/Prompt.tsx";
import { when } from "../when.ts";
import { Verbatim } from "../Verbatim.tsx";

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
    // The table may have said yes a moment before.
    const { status } = await api.cancelClaim(claim.room, claim.token);
    onEnd(status === "approved" ? status : "cancelled");
  }

  const now = progress.value;
  return (
    <div class="stack centred">
      <p>
        You have asked for{" "}
        <Verbatim>{claim.name}</Verbatim>’s seat. Tell the others this number, so they know it is you.
      </p>
      <p class="code" translate={false}>{claim.claim}</p>
      <p class="muted" role="status">
        {now === "unreachable"
          ? "Cannot reach the server. Still trying"
          : now?.voters_online === 0
          ? `Nobody who can vote is here. Ask a friend to open the room by ${
            when(now.expires_at ?? claim.expires_at)
          }: ` +
            "your request waits, even if you close this page"
          : "Waiting for their vote"}
        <Dots />
      </p>
      <Button small onClick={cancel}>Cancel the request</Button>
    </div>
  );
}
