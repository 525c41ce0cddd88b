/** The clues and spares that came while a player was away. */

import { Letters } from "../../../dossier/board/Letters.tsx";
import type { Clue, WordDeView } from "../../../protocol.ts";
import type { WhileAwayProps } from "../../game.ts";
import { t } from "../play/messages.ts";
import { ClueSlip } from "../play/News.tsx";
import { screenOf } from "../play/screen.ts";

const FIRST_ROUND_WITH_A_SPARE = 2;

/** Every clue and spare so far, in the order in which they came. */
function newsOf({ round, reveals, clues }: WordDeView): (Clue | string)[] {
  return Array.from({ length: round + 1 }, (_, each) => {
    const spare = reveals[each - FIRST_ROUND_WITH_A_SPARE];
    return [...(spare ? [spare] : []), ...clues.filter((clue) => clue.round === each)];
  }).flat();
}

export function WhileAway({ missed, show, ...props }: WhileAwayProps<WordDeView>) {
  const { view, play } = props;
  const news = play.result ? [] : newsOf(play).slice(missed.seen);
  const isOwn = (each: Clue | string) => typeof each !== "string" && (each.player ?? each.by) === view.you;
  const screen = screenOf(props);
  return show(
    !news.every(isOwn) && (
      <ol class="wordde-missed plain-list stack">
        {news.map((each, index) => (
          <li key={index}>
            {typeof each === "string"
              ? (
                <div class="wordde-latest dossier-paper">
                  <p>
                    <b>{t("news.spare", { letter: each })}</b>
                  </p>
                  <Letters letters={each} look="spare" />
                </div>
              )
              : <ClueSlip screen={screen} clue={each} />}
          </li>
        ))}
      </ol>
    ),
  );
}
