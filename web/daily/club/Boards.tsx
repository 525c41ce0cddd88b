import { gameClient } from "../../games/registry.ts";
import { Loading } from "../../loading/lazy.tsx";
import { useFetched } from "../../net/fetched.ts";
import type { GameName } from "../../protocol.ts";
import { fetchViews } from "../../review/views.ts";
import { Name } from "../../ui/Name.tsx";
import { outcomeOf } from "../puzzles.ts";
import { t } from "./messages.ts";
import type { Try } from "./tries.ts";

export function Boards({ game, tries }: { game: GameName; tries: Try[] }) {
  return (
    <ul class="plain-list club-boards" data-game={game}>
      {tries.map((each) => <Board key={each.member.seat} {...each} />)}
    </ul>
  );
}

function Board({ member, day }: Try) {
  const { PuzzleBoard } = gameClient(day.game);
  const { answer, failure } = useFetched(day.game_id, () => fetchViews(day.game_id!, null));
  return (
    <li>
      <h3>
        <Name of={member} />
      </h3>
      {answer
        ? <PuzzleBoard play={answer.views.at(-1)!} language={answer.language} label={member.name} />
        : <Loading failure={failure} />}
      <p class="hint">
        {outcomeOf(day)} · <a href={`g/${day.game_id}`}>{t("club.replay")}</a>
      </p>
    </li>
  );
}
