import type { ClaimView } from "../../../protocol.ts";
import { Button } from "../../../ui/Button.tsx";
import { personAt } from "../../../ui/Name.tsx";
import { Dots } from "../../../ui/Prompt.tsx";
import type { InRoom } from "../in-room.ts";
import { rich, t } from "../messages.ts";
import type { BannerItem } from "./Banner.tsx";

export function claimBanners({ room, view }: InRoom): BannerItem[] {
  return view.claims.map((claim) => ({ key: `claim-${claim.claim}`, icon: "key", ...wording({ room, view }, claim) }));
}

function wording({ room, view }: InRoom, claim: ClaimView): Omit<BannerItem, "key" | "icon"> {
  const who = personAt(view, claim.seat);
  const mine: boolean | undefined = claim.votes[view.you!];
  if (mine === false) return { text: rich("claim.refused", { who }) };
  if (mine) {
    const approvals = Object.values(claim.votes).filter(Boolean).length;
    return { text: rich("claim.approved", { who, approvals, needed: claim.needed }) };
  }
  const sending = room.pendingOf("vote").find((move) => move.claim === claim.claim);
  if (sending) {
    return {
      text: (
        <>
          {rich("claim.sending", { approve: sending.approve, who })}
          <Dots />
        </>
      ),
    };
  }
  const vote = (approve: boolean) => () => room.send({ type: "vote", claim: claim.claim, approve });
  return {
    urgent: true,
    text: rich("claim.asks", { who, code: claim.claim }),
    actions: (
      <>
        <Button small onClick={vote(true)}>{t("claim.approve")}</Button>
        <Button small onClick={vote(false)}>{t("claim.refuse")}</Button>
      </>
    ),
  };
}
