/** What has just happened: the latest clue, and a spare as it is revealed. */

import { useEffect, useRef } from "preact/hooks";
import type { Clue } from "../../../protocol.ts";
import { announce } from "../../../ui/announce.tsx";
import { classes } from "../../../ui/classes.ts";
import { ShortName } from "../../../ui/ShortName.tsx";
import { type Agency, agencyAt, kindOf, madeBy } from "../../../dossier/board/agency.ts";
import { Count, Letters } from "../../../dossier/board/Letters.tsx";
import { rich, t } from "./messages.ts";
import { newSpare } from "./rounds.ts";
import type { Screen } from "./screen.ts";

/** Who gave a clue and whom it is about, as a message's parameters. */
function parties({ view, agencies, own }: Screen, clue: Clue) {
  const [who, asked] = [agencyAt(agencies, clue.by), agencyAt(agencies, clue.target)];
  const player = madeBy(agencies, clue);
  return { player, who, kind: player.seat === view.you ? "you" : kindOf(who), asked, askedKind: kindOf(asked, own) };
}

export function LatestClue(screen: Screen) {
  const { clues } = screen.play;
  return clues.length ? <ClueSlip key={clues.length} screen={screen} clue={clues.at(-1)!} latest /> : null;
}

/** A clue, typed out and stamped with its count. */
export function ClueSlip({ screen, clue, latest }: { screen: Screen; clue: Clue; latest?: boolean }) {
  const { agencies } = screen;
  const { player, who, kind, asked, askedKind } = parties(screen, clue);
  // Where room is short it is the names that are cut, and never what is said of them.
  const name = (agency: Agency) => <ShortName of={agency} among={agencies} />;
  const giver = { kind, who: name(who), player: <ShortName of={player} among={who.members} /> };
  return (
    <div
      class="wordde-latest dossier-paper"
      style={{ "--length": clue.word.length }}
      role="group"
      aria-label={latest ? t("latest.label") : undefined}
    >
      <p>
        <span>
          {clue.by === clue.target
            ? rich("latest.opened", giver)
            : rich("latest.asked", { ...giver, askedKind, asked: name(asked) })}
        </span>
        <b>{rich("latest.holds", { kind: askedKind, who: name(asked), count: clue.count })}</b>
      </p>
      <Letters letters={clue.word} label={clue.word} />
      <Count of={clue.count} />
    </div>
  );
}

/** A card that lies face down for a moment, and then turns over. */
export function TurningCard({ letter, look }: { letter: string; look: "spare" | "rogue" }) {
  return (
    <span class="wordde-unmasking" translate={false}>
      <span class={classes("dossier-letter", look)}>{letter}</span>
    </span>
  );
}

function clueAloud(screen: Screen, clue: Clue): string {
  const said = { ...parties(screen, clue), word: clue.word, count: clue.count };
  return t(clue.by === clue.target ? "news.opened" : "news.asked", said);
}

/** Announces each clue and spare that arrives while the page is open, and plays the spare's reveal over the page. */
export function News(screen: Screen) {
  const { play } = screen;
  const firstRound = useRef(play.round);
  const heard = useRef(play);
  const spare = newSpare(play);

  useEffect(() => {
    for (const clue of play.clues.slice(heard.current.clues.length)) announce(clueAloud(screen, clue));
    if (play.round > heard.current.round) announce(t("news.round", { round: play.round }));
    for (const letter of play.reveals.slice(heard.current.reveals.length)) announce(t("news.spare", { letter }));
    heard.current = play;
  }, [play.clues.length, play.round]);

  if (!spare || play.round === firstRound.current) return null;
  return (
    <div key={spare} class="wordde-reveal dossier-paper" aria-hidden="true">
      <span class="dossier-label">{t("round", { round: play.round })}</span>
      <b>{t("spare.coming")}</b>
      <TurningCard letter={spare} look="spare" />
      <span class="dossier-stamp">{t("spare.stamp")}</span>
    </div>
  );
}
