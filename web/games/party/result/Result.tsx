import { useEffect } from "preact/hooks";
import type { PartyView } from "../../../protocol.ts";
import { announce } from "../../../ui/announce.tsx";
import type { ScreenProps } from "../../game.ts";
import { announceNews, readOut } from "../play/announcements.ts";
import { t as playText } from "../play/messages.ts";
import { t } from "./messages.ts";
import { PuzzleBoard } from "./PuzzleBoard.tsx";
import { Reveal, RoundBoards } from "../play/Reveal.tsx";
import { withLineups } from "../play/sides.tsx";
import { Standings } from "../play/Standings.tsx";
import { headline, Winners } from "./Winners.tsx";

export function Result(props: ScreenProps<PartyView>) {
  const game = withLineups(props);
  const { view, play } = game;
  useEffect(() => {
    announceNews(game);
    readOut(playText("news.word", { word: play.secret! }));
    announce(headline(game, t));
  }, []);
  return (
    <div class="party-result" style={{ "--word-length": game.wordLength }}>
      <Reveal {...game} />
      {view.daily
        ? (
          <section class="party-later cluster centred">
            <PuzzleBoard play={play} language={view.language} label={playText("board.own")} />
          </section>
        )
        : (
          <>
            <div class="party-later">
              <Winners {...game} />
              <Standings {...game} />
            </div>
            <div class="party-later">
              <RoundBoards {...game} />
            </div>
          </>
        )}
    </div>
  );
}
