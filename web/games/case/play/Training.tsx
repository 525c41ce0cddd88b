import { ROGUE_ROW, ROGUES } from "../../../dossier/board/cells.ts";
import { ClueBoard } from "../../../dossier/board/ClueBoard.tsx";
import { MarkableClues } from "../../../dossier/board/MarkableClues.tsx";
import { useTutor } from "../../../dossier/board/tutor.ts";
import { Slip } from "../../../dossier/slip.ts";
import { Button } from "../../../ui/Button.tsx";
import { Accuse } from "./Accuse.tsx";
import { t } from "./messages.ts";
import { Status } from "./Status.tsx";
import { type Screen, suspectsIn, useCaseNotes } from "./table.ts";

export function Training(screen: Screen) {
  const { room, play } = screen;
  const tutor = useTutor(room, play.hint);
  const notes = useCaseNotes(screen, tutor);
  const nothingToAdd = tutor.hint?.kind === "none" && !tutor.cell;
  return (
    <div class="case-play">
      <Status {...screen} />
      <MarkableClues notes={notes} />
      <div class="case-desk">
        {tutor.open && <Slip tutor={tutor} notes={notes} />}
        {(!tutor.open || nothingToAdd) && (
          <div class="case-actions">
            <p role="status">{t(suspectsIn(notes).length === ROGUES ? "prompt.found" : "prompt.find")}</p>
            <Button small icon="bulb" onClick={tutor.askHint}>{t("hint")}</Button>
            <Accuse screen={screen} notes={notes} />
          </div>
        )}
      </div>
      <ClueBoard notes={notes} rows={[...play.rivals, ROGUE_ROW]} />
    </div>
  );
}
