import { Teammates } from "../../../ui/Teammates.tsx";
import type { WordEntry } from "../../../ui/word-entry.ts";
import type { GameProps } from "./sides.tsx";

/** What teammates type and propose for the next row, or for the secret. */
export function TeamIdeas({ game: { room, view, play, lineups }, entry }: { game: GameProps; entry: WordEntry }) {
  const row = play.sides[play.side!].rows.length;
  return (
    <Teammates
      room={room}
      members={lineups[play.side!].members}
      entry={entry}
      proposals={play.proposals}
      proposed={entry.letters.value === play.proposals[view.you!]}
      turn={row}
      onPropose={(word) => room.send({ type: "propose", word, round: play.round, row })}
    />
  );
}
