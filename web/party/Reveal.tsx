import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Button } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Word } from "./Board.tsx";
import { Boards } from "./Boards.tsx";
import type { Table } from "./sides.tsx";

const STRAY_TAP_MS = 800;

/** The secret, uncovered a letter at a time. */
export function Reveal({ play, lineups }: Table) {
  const secret = play.secret!;
  return (
    <section class="party-reveal">
      <h2>
        {play.side === play.host ? "Your word was" : (
          <>
            <bdi>{lineups[play.host].name}</bdi> chose
          </>
        )}
      </h2>
      <div role="img" aria-label={secret}>
        <Word word={secret} tiles="GGGGG" />
      </div>
      <p class="party-later">
        {play.rare && <span class="badge">A rare word</span>}
        <a href={`https://en.wiktionary.org/wiki/${secret.toLowerCase()}#English`} target="_blank" rel="noreferrer">
          Look it up in Wiktionary <Icon name="external" />
        </a>
      </p>
    </section>
  );
}

export function RoundOver(table: Table) {
  return (
    <>
      <Reveal {...table} />
      <div class="party-later">
        <Boards table={table} />
      </div>
    </>
  );
}

/** It appears where the keys were, so it ignores a finger that is still typing. */
export function NextRound({ room, play }: Table) {
  const ready = useSignal(false);
  useEffect(() => {
    const timer = setTimeout(() => ready.value = true, STRAY_TAP_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div class="party-onward party-later">
      <Button
        kind="primary"
        disabled={!ready.value}
        onClick={() => room.send({ type: "next_round", round: play.round })}
      >
        Next round <Icon name="next" />
      </Button>
    </div>
  );
}
