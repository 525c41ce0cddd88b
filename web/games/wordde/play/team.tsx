/** What a team's members see of each other. */

import type { Signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { toast } from "../../../ui/announce.tsx";
import { personAt } from "../../../ui/Name.tsx";
import { Teammates } from "../../../ui/Teammates.tsx";
import type { WordEntry } from "../../../ui/word-entry.ts";
import { agencyAt, madeBy } from "../../../dossier/board/agency.ts";
import { spelt } from "../../../dossier/board/Letters.tsx";
import { ownClues } from "./clue-entry.ts";
import { t } from "./messages.ts";
import { ROUNDS } from "./rounds.ts";
import type { Screen } from "./screen.ts";

/** Whether another person plays for the viewer's agency. */
export function hasTeammates({ view, agencies, own }: Screen): boolean {
  return agencyAt(agencies, own!).members.some(({ seat, bot }) => seat !== view.you && !bot);
}

/** Teammates' typing and proposals, while the team has a clue to choose. */
export function TeamIdeas({ screen, entry, target }: { screen: Screen; entry: WordEntry; target: Signal<string> }) {
  const { room, view, play, agencies, own } = screen;
  const opening = play.phase === "opening" && play.waiting.includes(own!);
  if (!opening && play.phase !== "asking") return null;
  const proposals = play.proposals ?? {};
  const mine = proposals[view.you!];
  const aimedAt = opening ? null : target.value;

  function detail(seat: string) {
    const rival = proposals[seat]?.target;
    return rival && <small>{t("team.proposal_for", { who: agencyAt(agencies, rival) })}</small>;
  }

  return (
    <Teammates
      room={room}
      members={agencyAt(agencies, own!).members.map(({ seat }) => personAt(view, seat))}
      entry={entry}
      proposals={Object.fromEntries(Object.entries(proposals).map(([seat, { word }]) => [seat, word]))}
      proposed={mine?.word === entry.letters.value && mine.target === aimedAt}
      turn={ownClues(screen).length}
      onPropose={(word) => room.send({ type: "propose", word, target: aimedAt, round: play.round })}
      detail={detail}
      onUse={(seat) => target.value = proposals[seat]?.target ?? target.value}
    />
  );
}

/** Says what a teammate has sealed, since the form goes at once and the next round may begin. */
export function useSealNews({ view, play, agencies }: Screen): void {
  const known = useRef(play.answers.length);
  useEffect(() => {
    const answer = play.answers.slice(known.current).at(-1);
    known.current = play.answers.length;
    if (!answer?.player || answer.player === view.you) return;
    const more = answer.round < ROUNDS.length;
    toast(t("team.sealed", { who: madeBy(agencies, answer), letters: spelt(answer.rogues), more }));
  }, [play.answers.length]);
}
