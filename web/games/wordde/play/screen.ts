import type { WordDeView } from "../../../protocol.ts";
import { personAt } from "../../../ui/Name.tsx";
import type { ScreenProps } from "../../game.ts";
import { agenciesOf, type Agency } from "../../../dossier/board/agency.ts";

/** What every screen is drawn from. */
export interface Screen extends ScreenProps<WordDeView> {
  agencies: Agency[];
  /** The seat of the viewer's agency. A watcher has none. */
  own: string | null;
}

export function screenOf(props: ScreenProps<WordDeView>): Screen {
  const { view, play } = props;
  // Once the game is over, the room's players may change their names for the next one.
  const playerAt = (seat: string) => view.line_up.find((each) => each.seat === seat) ?? personAt(view, seat);
  const agencies = agenciesOf(play.seats, play.teams, playerAt);
  return { ...props, agencies, own: play.options.teams ? play.agency ?? null : view.you };
}
