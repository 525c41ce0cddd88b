import type { WordDeView } from "../../../protocol.ts";
import { actorAt, isOwnMove } from "../../../review/credit.ts";
import { Prose } from "../../../ui/Prose.tsx";
import type { Step } from "../../../review/recap.ts";
import type { Agency } from "../../../dossier/board/agency.ts";
import { ROGUES } from "../../../dossier/board/cells.ts";
import { graded, Letters, spelt } from "../../../dossier/board/Letters.tsx";
import type { BoardClue } from "../../../dossier/board/notes.ts";
import { PlayerBoard } from "../../../dossier/board/PlayerBoard.tsx";
import { agenciesIn } from "./agencies.ts";
import { Knowledge } from "./Knowledge.tsx";
import { rich, t } from "./messages.ts";

/** Letters that were named, with the right ones ringed if the truth is known. */
export function Named({ letters, truth }: { letters: string; truth?: string }) {
  if (!letters) return <span class="muted">{t("scene.none")}</span>;
  if (!truth) return <Letters letters={letters} />;
  return (
    <Letters
      letters={letters}
      look={(letter) => truth.includes(letter) ? "yes" : undefined}
      label={graded(letters, truth)}
    />
  );
}

export function Scene(step: Step<WordDeView>) {
  const { record, seat: viewer, play } = step;
  const { result, revealed } = play;
  const handOf = (seat: string) => result?.hands[seat] ?? (seat === (play.agency ?? viewer) ? play.hand! : "");

  const clueEvents = record.events.flatMap(({ event }, index) => event.type === "clue_given" ? index : []);

  function asker(clue: BoardClue) {
    const index = clueEvents[play.clues.findIndex((each) => each === clue)];
    return isOwnMove(record, index) ? null : <Prose names={record.players}>{actorAt(record, index)}</Prose>;
  }

  function heading({ seat }: Agency) {
    const hand = handOf(seat);
    const answer = (result ?? play).answers.filter(({ by }) => by === seat).at(-1);
    return (
      <div class="after-hand">
        <Letters
          letters={hand}
          look="own"
          places={play.hand_size}
          label={t("scene.hand", { letters: spelt(hand) || t("scene.hidden") })}
        />
        {answer && (
          <p>
            {rich("scene.named", { letters: <Named letters={answer.rogues} truth={result?.rogues} /> })}
          </p>
        )}
      </div>
    );
  }

  return (
    <div class="stack">
      <div class="after-deal">
        <p>
          <span class="dossier-label">{t("scene.rogues")}</span>
          <Letters
            letters={result?.rogues ?? ""}
            look="rogue"
            places={ROGUES}
            label={result ? undefined : t("scene.hidden")}
          />
        </p>
        {(result || revealed) && (
          <p>
            <span class="dossier-label">{t("scene.spares")}</span>
            <Letters
              letters={result?.spares ?? revealed}
              look={(letter) => revealed.includes(letter) ? "spare" : undefined}
            />
          </p>
        )}
      </div>
      <PlayerBoard
        agencies={agenciesIn(record)}
        clues={play.clues}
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
