import type { ComponentChildren } from "preact";
import type { Clue } from "../../../protocol.ts";
import { classes } from "../../../ui/classes.ts";
import { hueOf, personAt } from "../../../ui/Name.tsx";
import { MarkableWord } from "./ClueBoard.tsx";
import type { Desk } from "./notes.ts";
import { ClueList, PlayerBoard } from "./PlayerBoard.tsx";
import { useRoving } from "./roving.ts";
import { Scroller } from "./Scroller.tsx";

/** The clues about one agency, or about all of them, with letters that can be marked. */
export function Files({ desk, only, children }: { desk: Desk; only?: string; children?: ComponentChildren }) {
  const { view, play } = desk;
  const clues = {
    seats: play.seats,
    clues: play.clues,
    person: (seat: string) => personAt(view, seat),
    word: (clue: Clue) => <MarkableWord desk={desk} clue={clue} />,
  };
  return (
    <div class={classes("wordde-files", only && `single wordde-paper ${hueOf(only)}`)} {...useRoving()}>
      {only ? <ClueList key={only} seat={only} {...clues} /> : (
        <Scroller>
          {children}
          <PlayerBoard you={view.you} waiting={play.waiting} {...clues} />
        </Scroller>
      )}
    </div>
  );
}
