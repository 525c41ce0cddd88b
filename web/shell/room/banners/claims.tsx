import type { ClaimView } from "../../../protocol.ts";
import { Button } from "../../../ui/Button.tsx";
import { Name, personAt } from "../../../ui/Name.tsx";
import { Dots } from "../../../ui/Prompt.tsx";
import type { InRoom } from "../place.ts";
import type { News } from "./Banner.tsx";

export function claimNews({ room, view }: InRoom): News[] {
  return view.claims.map((claim) => ({ key: `claim-${claim.claim}`, icon: "key", ...wording({ room, view }, claim) }));
}

function wording({ room, view }: InRoom, claim: ClaimView): Omit<News, "key" | "icon"> {
  const name = <Name plain of={personAt(view, claim.seat)} />;
  const mine: boolean | undefined = claim.votes[view.you!];
  if (mine === false) return { text: <>You refused the request for {name}’s seat. Others have yet to vote.</> };
  if (mine) {
    const approvals = Object.values(claim.votes).filter(Boolean).length;
    return { text: <>You voted to let {name} back in: {approvals} of the {claim.needed} votes needed.</> };
  }
  const sending = room.pendingOf("vote").find((move) => move.claim === claim.claim);
  if (sending) {
    return {
      text: (
        <>
          Sending your {sending.approve ? "yes" : "no"} to the request for {name}’s seat<Dots />
        </>
      ),
    };
  }
  const vote = (approve: boolean) => () => room.send({ type: "vote", claim: claim.claim, approve });
  return {
    urgent: true,
    text: (
      <>
        A new device asks for {name}’s seat. Ask them: does it show <b translate={false}>{claim.claim}</b>?
      </>
    ),
    actions: (
      <>
        <Button small onClick={vote(true)}>Let them in</Button>
        <Button small onClick={vote(false)}>Refuse</Button>
      </>
    ),
  };
}
