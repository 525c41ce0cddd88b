import { classes } from "../../../ui/classes.ts";
import { Prompt } from "../../../ui/Prompt.tsx";
import { Leaders } from "../crowd/Leaderboard.tsx";
import { t } from "../crowd/messages.ts";
import { fewAreLeft } from "../crowd/ranking.ts";
import { foundText, Tally } from "../crowd/Tally.tsx";
import { Wall } from "../crowd/Wall.tsx";
import { useAnnouncements } from "../play/announcements.ts";
import { AwaitSecret, FaceDown } from "../play/Choosing.tsx";
import { Legend } from "../play/Explanation.tsx";
import { t as playText } from "../play/messages.ts";
import { Reveal } from "../play/Reveal.tsx";
import { finders, type GameProps, guessers } from "../play/sides.tsx";
import { roundText } from "../play/Standings.tsx";
import { Status } from "../play/Status.tsx";
import { Winners } from "../result/Winners.tsx";

/** A crowd's race on the TV. */
export function Show(game: GameProps) {
  const { phase } = game.play;
  const Scene = phase === "guessing" ? Racing : phase === "secret" ? Waiting : Revealed;
  useAnnouncements(game);
  return <Scene key={game.play.round} {...game} />;
}

function Waiting(game: GameProps) {
  return (
    <div class="party-show">
      <Status {...game} />
      <div class="party-show-halves">
        <AwaitSecret {...game} />
        <Leaders {...game} />
      </div>
    </div>
  );
}

function Racing(game: GameProps) {
  const { play } = game;
  const counts = { found: finders(play).length, count: guessers(play).length };
  return (
    <div class="party-show">
      <div class="party-show-bar" style={{ "--share": counts.found / counts.count }}>
        <h2>{roundText(play)}</h2>
        <Prompt>{play.clocks_held && play.timer ? playText("status.clocks_held") : t("found.so_far", counts)}</Prompt>
        <Legend />
      </div>
      {fewAreLeft(counts.found, counts.count) ? <LastFew {...game} /> : <Wall {...game} />}
    </div>
  );
}

/** The last few finish unwatched, while the room looks at how the rest did. */
function LastFew(game: GameProps) {
  return (
    <div class="party-show-halves">
      <div class="party-show-word">
        <FaceDown wordLength={game.wordLength} />
        <section class="party-slate">
          <h2>{t("tally.title")}</h2>
          <Tally play={game.play} />
        </section>
      </div>
      <Leaders {...game} />
    </div>
  );
}

function Revealed(game: GameProps) {
  const { play } = game;
  return (
    <div class={classes("party-show revealed", play.winners && "final")}>
      {play.winners && <Winners {...game} />}
      <div class="party-show-halves">
        <div class="party-show-word">
          <Reveal {...game} />
          <section class="party-slate party-later">
            <h2>{foundText(play)}</h2>
            <Tally play={play} />
          </section>
        </div>
        <Leaders {...game} />
      </div>
    </div>
  );
}
