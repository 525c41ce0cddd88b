import type { PartyView } from "../../../protocol.ts";
import type { PuzzleBoardProps } from "../../game.ts";
import { Board } from "../play/Board.tsx";

export function PuzzleBoard({ play, language, label }: PuzzleBoardProps<PartyView>) {
  const [{ rows, solved }] = play.sides;
  return (
    <div
      class="party-slate"
      style={{ "--word-length": language.word_length, "--cell": "clamp(1.45rem, 7.4vw, 2.25rem)" }}
    >
      <Board rows={rows} label={label} solved={solved} />
    </div>
  );
}
