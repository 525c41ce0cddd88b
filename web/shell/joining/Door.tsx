import { gameClient } from "../../games/registry.ts";
import { claimIn, type KeptSeat } from "../../net/seats.ts";
import type { RoomView } from "../../protocol.ts";
import { Button } from "../../ui/Button.tsx";
import { everyone, Name } from "../../ui/Name.tsx";
import { isolate } from "../../ui/text.ts";
import { GameArt } from "../home/GameCard.tsx";
import { Page } from "../Page.tsx";
import { Verbatim } from "../Verbatim.tsx";
import { JoinForm } from "./JoinForm.tsx";

const MOST_NAMED = 8;

interface DoorProps {
  name: string;
  /** Missing when the room is locked, and so shows nothing of itself. */
  view?: RoomView;
  onSeat(seat: KeptSeat): void;
  onWatch?(): void;
}

export function Door({ name, view, onSeat, onWatch }: DoorProps) {
  const people = view ? everyone(view) : [];
  return (
    <Page title={`Join ${isolate(name)}`} game={view?.game}>
      <div class="card game-card door">
        {view && <GameArt game={view.game} />}
        <div class="stack">
          <div>
            <p class="eyebrow">{view ? `Come and play ${gameClient(view.game).title}` : "This room is locked"}</p>
            <h1>
              <Verbatim>{view?.room ?? name}</Verbatim>
            </h1>
          </div>
          {!view && !claimIn(name) && (
            <p>Ask its owner to open it. If you have a seat here already, you can still get it back.</p>
          )}
          {people.length > 0 && (
            <ul class="plain-list cluster door-people" aria-label="Already here">
              {people.slice(0, MOST_NAMED).map((person) => (
                <li key={person.seat}>
                  <Name of={person} />
                </li>
              ))}
              {people.length > MOST_NAMED && <li class="muted">and {people.length - MOST_NAMED} more</li>}
            </ul>
          )}
          <JoinForm room={name} view={view} onSeat={onSeat}>
            {onWatch && <Button kind="quiet" small onClick={onWatch}>Just watch</Button>}
          </JoinForm>
        </div>
      </div>
    </Page>
  );
}
