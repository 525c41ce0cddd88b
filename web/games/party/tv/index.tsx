import type { PartyView } from "../../../protocol.ts";
import type { ScreenProps } from "../../game.ts";
import { Layout } from "../play/Play.tsx";
import { isCrowd, withLineups } from "../play/sides.tsx";
import { Show } from "./Show.tsx";

/** The TV shows what a watcher sees, laid out for the sofa or, for a crowd, the back of the room. */
export function Stage(props: ScreenProps<PartyView>) {
  const game = withLineups(props);
  return (
    <div class="party-tv" style={{ "--word-length": game.wordLength }}>
      {isCrowd(game.play) ? <Show {...game} /> : <Layout {...game} />}
    </div>
  );
}
