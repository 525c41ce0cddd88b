import type { Clue, WordDeView } from "../../../protocol.ts";
import { ROGUES } from "../board/cells.ts";
import { Letters, spelt } from "../board/Letters.tsx";
import { PlayerBoard } from "../board/PlayerBoard.tsx";
import { actorAt, isOwnMove } from "../../../review/credit.ts";
import { Prose } from "../../../review/Prose.tsx";
import { playerAt, type Step } from "../../../review/recap.ts";
import { Knowledge } from "./Knowledge.tsx";

/** Letters that were named, with the right ones ringed if the truth is known. */
export function Named({ letters, truth }: { letters: string; truth?: string }) {
  if (!letters) return <span class="muted">none</span>;
  if (!truth) return <Letters letters={letters} />;
  return (
    <Letters
      letters={letters}
      look={(letter) => truth.includes(letter) ? "yes" : undefined}
      label={[...letters].map((letter) => `${letter} ${truth.includes(letter) ? "right" : "wrong"}`).join(", ")}
    />
  );
}

export function Scene(step: Step<WordDeView>) {
  const { record, seat: viewer, play } = step;
  const { result, revealed } = play;
  const handOf = (seat: string) => result?.hands[seat] ?? (seat === viewer ? play.hand! : "");

  const clueEvents = record.events.flatMap(({ event }, index) => event.type === "clue_given" ? index : []);

  function asker(clue: Clue) {
    const index = clueEvents[play.clues.indexOf(clue)];
    return isOwnMove(record, index) ? null : <Prose record={record}>{actorAt(record, index)}</Prose>;
  }

  function heading(seat: string) {
    const hand = handOf(seat);
    const answer = (result ?? play).answers.filter(({ by }) => by === seat).at(-1);
    return (
      <div class="after-hand">
        <Letters letters={hand} look="own" places={play.hand_size} label={`Agents: ${spelt(hand) || "hidden"}`} />
        {answer && (
          <p>
            <small>Named</small> <Named letters={answer.rogues} truth={result?.rogues} />
          </p>
        )}
      </div>
    );
  }

  return (
    <div class="stack">
      <div class="after-deal">
        <p>
          <span class="wordde-label">Rogues</span>
          <Letters letters={result?.rogues ?? ""} look="rogue" places={ROGUES} label={result ? undefined : "hidden"} />
        </p>
        {(result || revealed) && (
          <p>
            <span class="wordde-label">Spares</span>
            <Letters
              letters={result?.spares ?? revealed}
              look={(letter) => revealed.includes(letter) ? "spare" : undefined}
            />
          </p>
        )}
      </div>
      <PlayerBoard
        seats={play.seats}
        clues={play.clues}
        person={(seat) => playerAt(record, seat)}
        heading={heading}
        word={({ word, target }) => {
          const held = (letter: string) => handOf(target).includes(letter);
          return <Letters letters={word} label={word} look={(letter) => held(letter) ? "yes" : undefined} />;
        }}
        asker={asker}
      />
      <Knowledge {...step} />
    </div>
  );
}
