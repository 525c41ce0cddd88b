import type { CaseView } from "../../../protocol.ts";
import type { PuzzleBoardProps } from "../../game.ts";
import { t } from "./messages.ts";
import { Questions } from "./Questions.tsx";
import { rivalsOf } from "./table.ts";

export function PuzzleBoard({ play }: PuzzleBoardProps<CaseView>) {
  return (
    <Questions
      title={t("result.asked")}
      rivals={rivalsOf(play.rivals)}
      questions={play.clues.slice(play.given)}
      accusations={play.accusations}
    />
  );
}
