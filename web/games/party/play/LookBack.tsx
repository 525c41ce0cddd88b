import { useSignal } from "@preact/signals";
import { type ComponentChildren, createContext } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";
import type { LastRound, PartyView } from "../../../protocol.ts";
import { Button } from "../../../ui/Button.tsx";
import { useDraft } from "../../../ui/draft.ts";
import { Prompt } from "../../../ui/Prompt.tsx";
import { Sheet } from "../../../ui/Sheet.tsx";
import { rich, t, unseen } from "./messages.ts";
import { Reveal, RoundBoards } from "./Reveal.tsx";
import type { GameProps } from "./sides.tsx";
import { Clock } from "./Status.tsx";

/** The earlier rounds whose reveal this page has been sent, oldest first. The TV has none. */
const PastRounds = createContext({ rounds: [] as LastRound[], open(_round: number) {} });

/** Keeps each reveal for the rest of the game, and shows one on request until it is closed, whatever the others do. */
export function LookBack({ game, children }: { game: GameProps; children: ComponentChildren }) {
  const { play } = game;
  const seen = useDraft<Record<number, LastRound>>("party.reveals", {});
  const shown = useSignal<number | null>(null);
  const close = () => shown.value = null;

  const latest = play.phase === "round_over" ? revealOf(play) : play.last_round;
  useLayoutEffect(() => {
    if (latest) seen.value = { ...seen.peek(), [latest.round]: latest };
  }, [latest?.round]);

  const rounds = Object.values(seen.value).filter(({ round }) => round < play.round);
  const past = rounds.find(({ round }) => round === shown.value);
  const own = play.side === null ? undefined : play.sides[play.side];
  const then = past && { ...game, play: asItEnded(play, past) };
  return (
    <PastRounds.Provider value={{ rounds, open: (round) => shown.value = round }}>
      {children}
      {then && (
        <Sheet title={t("round.number", { round: past.round })} onClose={close} wide>
          <div class="party-past stack" style={{ "--word-length": game.wordLength }}>
            {own?.may_guess && (
              <Prompt act aside={play.timer && <Clock deadline={own.deadline} />}>
                {t("round.under_way", { round: play.round })}
              </Prompt>
            )}
            <Reveal {...then} />
            <RoundBoards {...then} />
          </div>
        </Sheet>
      )}
    </PastRounds.Provider>
  );
}

function revealOf({ round, host, secret, rare, secret_by_bot, sides }: PartyView): LastRound {
  return { round, host, secret, rare: Boolean(rare), secret_by_bot, sides: sides.map(({ rows }) => rows) };
}

function asItEnded(play: PartyView, past: LastRound): PartyView {
  const sides = play.sides.map((side, index) => {
    const rows = past.sides[index];
    return { ...side, rows, solved: rows.at(-1)?.word === past.secret, scores: side.scores.slice(0, past.round) };
  });
  const found_in_row = play.found_in_row.map((_, row) =>
    sides.filter(({ solved, rows }) => solved && rows.length === row + 1).length
  );
  return { ...play, ...past, phase: "round_over", sides, found_in_row };
}

/** Opens the round before this one. It is low enough to stand in a line of text. */
export function LastRoundButton({ play }: { play: PartyView }) {
  const { rounds, open } = useContext(PastRounds);
  if (!rounds.some(({ round }) => round === play.round - 1)) return null;
  return (
    <Button kind="quiet" class="party-look-back" onClick={() => open(play.round - 1)}>
      {t("round.look_back", { round: play.round - 1 })}
    </Button>
  );
}

/** A button for each earlier round. */
export function PastRoundButtons() {
  const { rounds, open } = useContext(PastRounds);
  if (!rounds.length) return null;
  return (
    <div class="party-past-rounds cluster" role="group" aria-label={t("round.earlier")}>
      {rounds.map(({ round, secret }) => (
        <Button key={round} small onClick={() => open(round)}>
          {rich("round.past", { round, word: secret ?? "", unseen })}
        </Button>
      ))}
    </div>
  );
}
