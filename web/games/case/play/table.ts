/** A case, as the clue board's parts take it. */

import type { Agency } from "../../../dossier/board/agency.ts";
import { holds, implied, nextMark, ROGUE_ROW } from "../../../dossier/board/cells.ts";
import type { Lit } from "../../../dossier/board/lit.ts";
import { withUnsent } from "../../../dossier/board/marks.ts";
import { type BoardClue, type Notes, useNotes } from "../../../dossier/board/notes.ts";
import type { Tutor } from "../../../dossier/board/tutor.ts";
import type { CaseView } from "../../../protocol.ts";
import { orToast } from "../../../ui/Button.tsx";
import { hueOf } from "../../../ui/Name.tsx";
import type { ScreenProps } from "../../game.ts";
import { t } from "./messages.ts";

export type Screen = ScreenProps<CaseView>;

export function rivalsOf(seats: string[]): Agency[] {
  return seats.map((seat, index) => {
    const name = t(index ? "rival.second" : "rival.first");
    // The seat's number picks the colour, of the avatar too.
    const face = `${seat}${index + 2}`;
    return { seat, name, hue: hueOf(face), team: false, members: [{ seat: face, name }] };
  });
}

/** The player's questions are told from the clues that came with the deal by having an asker. */
export function cluesOf({ clues, given, seat }: CaseView): BoardClue[] {
  return clues.map((clue, index) => index < given ? clue : { ...clue, by: seat });
}

/** The marks with those on their way, read afresh, as a quick second tap may come before the first is drawn. */
export function marksIn({ room }: Screen) {
  return withUnsent((room.view.value!.play as CaseView).marks, room.pendingOf("mark"));
}

export function useCaseNotes(screen: Screen, tutor?: Tutor, lit?: Lit): Notes {
  const { room, view, play } = screen;
  const known = {
    language: view.language,
    agencies: rivalsOf(play.rivals),
    own: play.seat,
    hand: play.hand!,
    spares: play.revealed,
    clues: cluesOf(play),
    marks: marksIn(screen),
    assist: "off" as const,
    lit: tutor?.open ? tutor.lit.value : lit,
    askWhy: tutor?.askWhy,
  };
  return useNotes(known, (cell) => {
    const { row, letter } = cell;
    if (play.lesson?.known[row]?.[letter]) return tutor?.askWhy(cell);
    if (tutor?.cell) tutor.close();
    orToast(room.send({ type: "mark", row, letter, mark: nextMark(marksIn(screen)[row]?.[letter]) }));
  });
}

/** The letters that are marked rogue, or crossed out for both rivals. */
export function suspectsIn(notes: Notes): string[] {
  return notes.alphabet.filter((letter) =>
    holds(notes.cell(ROGUE_ROW, letter)) ?? implied(notes, ROGUE_ROW, letter)?.holds
  );
}
