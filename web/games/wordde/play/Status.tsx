/** Where the game stands: shared by players, watchers and the TV. */

import type { ComponentChildren } from "preact";
import { classes } from "../../../ui/classes.ts";
import { Dots } from "../../../ui/Prompt.tsx";
import { Prose } from "../../../ui/Prose.tsx";
import { agencyAt, kindOf, madeBy } from "../../../dossier/board/agency.ts";
import { Captioned } from "../../../dossier/board/Captioned.tsx";
import { ROGUES } from "../../../dossier/board/cells.ts";
import { Letters, spelt } from "../../../dossier/board/Letters.tsx";
import { rich, t } from "./messages.ts";
import { ANSWER_ROUNDS, newSpare, ROUNDS } from "./rounds.ts";
import type { Screen } from "./screen.ts";

function spareCount({ view, play }: Screen): number {
  return view.language.agents.length - ROGUES - play.seats.length * play.hand_size;
}

function whatLiesAhead(screen: Screen): ComponentChildren {
  const { play } = screen;
  if (play.phase === "opening") return t("ahead.opening");
  if (play.round === ROUNDS.length) return t("ahead.last_round");
  if (play.phase === "answering") return t("ahead.sealed");
  const letter = newSpare(play);
  if (!letter) return t(play.round === 1 ? "ahead.first_spare" : "ahead.answer");
  if (play.reveals.length < spareCount(screen)) return rich("ahead.more_spares", { letter });
  return rich("ahead.last_spare", { letter, round: Math.max(play.round, ANSWER_ROUNDS[0]) });
}

export function Status({ children, ...screen }: Screen & { children?: ComponentChildren }) {
  const { hand, reveals, round: current } = screen.play;
  const total = spareCount(screen);
  const own = screen.agencies.find(({ seat }) => seat === screen.own);
  return (
    <div class="wordde-status">
      {hand && (
        <Captioned label={own?.team ? t("status.team", { who: own }) : t("status.hand")}>
          <Letters letters={hand} look="own" label={t("status.hand_spoken", { letters: spelt(hand) })} />
        </Captioned>
      )}
      <Captioned label={t("status.spares")}>
        <Letters
          letters={reveals}
          look="spare"
          places={total}
          label={t("status.spares_spoken", { count: reveals.length, total, letters: spelt(reveals) })}
        />
      </Captioned>
      <Captioned label={t("status.round", { round: current, rounds: ROUNDS.length })}>
        <span class="wordde-rounds" aria-hidden="true">
          {ROUNDS.map((round) => (
            <i
              key={round}
              class={classes(
                round < current && "past",
                round === current && "now",
                ANSWER_ROUNDS.includes(round) && "answer",
              )}
            />
          ))}
        </span>
      </Captioned>
      {children}
      <p key={reveals} class="wordde-ahead">
        <Prose>{whatLiesAhead(screen)}</Prose>
      </p>
    </div>
  );
}

/** Whom the game is waiting for, as the text of a prompt. */
export function WaitingFor({ view, play, agencies, own }: Screen) {
  const who = play.waiting.map((seat) => agencyAt(agencies, seat));
  if (play.phase === "asking") {
    const following = play.seats[(play.seats.indexOf(play.waiting[0]) + 1) % play.seats.length];
    const next = following === own && following !== play.first;
    return (
      <>
        <Prose>{rich("waiting.turn", { next, who, kind: kindOf(who[0]) })}</Prose>
        <Dots />
      </>
    );
  }
  const sealed = play.phase === "answering" && play.answers.at(-1);
  const sealer = sealed && madeBy(agencies, sealed);
  const everyone = who.length === agencies.length;
  return (
    <>
      <Prose>
        {sealer &&
          rich("waiting.sealed", { yours: sealer.seat === view.you, who: sealer, letters: spelt(sealed.rogues) })}
        {rich(play.phase === "opening" ? "waiting.opening" : "waiting.answers", { everyone, who })}
      </Prose>
      <Dots />
    </>
  );
}
