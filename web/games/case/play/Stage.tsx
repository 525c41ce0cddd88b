import { PlayerBoard } from "../../../dossier/board/PlayerBoard.tsx";
import { personAt } from "../../../ui/Name.tsx";
import { Dots, Prompt } from "../../../ui/Prompt.tsx";
import { rich } from "./messages.ts";
import { Result } from "./Result.tsx";
import { Status } from "./Status.tsx";
import { cluesOf, rivalsOf, type Screen } from "./table.ts";

/** What a watcher or the TV sees. */
export function Stage(screen: Screen) {
  const { view, play } = screen;
  return (
    <div class="case-stage">
      {play.result ? <Result {...screen} /> : (
        <>
          <Status {...screen} />
          <PlayerBoard agencies={rivalsOf(play.rivals)} clues={cluesOf(play)} />
          <Prompt>
            {rich("prompt.watching", { who: personAt(view, play.seat) })} <Dots />
          </Prompt>
        </>
      )}
    </div>
  );
}
