/** The reveals that a player missed, each as it stood before the next round began. */

import { Loading } from "../../../loading/lazy.tsx";
import { useFetched } from "../../../net/fetched.ts";
import type { PartyView } from "../../../protocol.ts";
import type { ScreenProps, WhileAwayProps } from "../../game.ts";
import { t } from "../play/messages.ts";
import { Reveal, RoundBoards } from "../play/Reveal.tsx";
import { withLineups } from "../play/sides.tsx";

export function WhileAway({ room, view, play, missed, show }: WhileAwayProps<PartyView>) {
  const onScreen = play.phase === "round_over" || play.phase === "finished";
  const rounds = missed.count - missed.seen - Number(onScreen);
  return show(rounds > 0 && <Reveals room={room} view={view} play={play} />);
}

function Reveals({ room, view, play }: ScreenProps<PartyView>) {
  const { answer, failure } = useFetched(String(play.round), () => room.missedReveals());
  if (!answer) return <Loading failure={failure} />;
  const rounds = (answer.views as PartyView[]).map((then) => withLineups({ room, view, play: then }));
  return (
    <>
      {rounds.map((then) => (
        <div key={then.play.round} class="party-past stack" style={{ "--word-length": then.wordLength }}>
          <h3 class="eyebrow">{t("round.number", { round: then.play.round })}</h3>
          <Reveal {...then} />
          <RoundBoards {...then} />
        </div>
      ))}
    </>
  );
}
