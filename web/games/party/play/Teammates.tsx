import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { codeOf } from "../../../net/refusal.ts";
import { announce } from "../../../ui/announce.tsx";
import { Button } from "../../../ui/Button.tsx";
import { Avatar, type Person } from "../../../ui/Name.tsx";
import { ShortName } from "../../../ui/ShortName.tsx";
import { plainLetters } from "../../../ui/spelling.ts";
import { useTapGuard } from "../../../ui/tap-guard.ts";
import { WORD_LENGTH, type WordEntry } from "../../../ui/word-entry.ts";
import { rich, t, unseen } from "./messages.ts";
import type { GameProps } from "./sides.tsx";

const TYPING_EVERY_MS = 300;

type BySeat = Record<string, string>;

/** What the rest of the team is typing or has proposed, and a way to propose. It shows nothing to a side of one. */
export function Teammates({ game, entry }: { game: GameProps; entry: WordEntry }) {
  const { room, view, play, lineups } = game;
  const mates = lineups[play.side!].members.filter((member) => member.seat !== view.you && !member.bot);
  const typing = useSignal<BySeat>({});
  // A program may propose by a signal, which is not in the view.
  const signalled = useSignal<BySeat>({});
  const proposals = { ...signalled.value, ...play.proposals };
  const row = play.sides[play.side!].rows.length;
  const letters = entry.letters.value;

  useThrottled(mates.length ? letters : "", (text) => room.signal("typing", text));
  useEffect(() =>
    room.onSignal(({ seat, kind, text }) => {
      const mate = mates.find((each) => each.seat === seat);
      const word = plainLetters(text).slice(0, WORD_LENGTH);
      if (mate && kind === "typing") typing.value = { ...typing.value, [seat]: word };
      if (mate && kind === "proposal" && word.length === WORD_LENGTH) {
        signalled.value = { ...signalled.value, [seat]: word };
      }
    }), [mates.length]);

  // Proposals were for the row that has now been played.
  useEffect(() => {
    signalled.value = {};
  }, [row]);

  const told = useRef(proposals);
  useEffect(() => {
    for (const { seat, name } of mates) {
      if (proposals[seat] && proposals[seat] !== told.current[seat]) {
        announce(t("news.proposal", { who: { name }, word: proposals[seat] }));
      }
    }
    told.current = proposals;
  });

  async function propose() {
    try {
      await room.send({ type: "propose", word: letters, round: play.round, row });
    } catch (error) {
      throw codeOf(error) === "stale" ? new Error(t("mates.too_late")) : error;
    }
  }

  if (!mates.length) return null;
  const proposers = mates.filter(({ seat }) => proposals[seat]);
  const typists = mates.filter(({ seat, online }) =>
    online && typing.value[seat] && typing.value[seat] !== proposals[seat]
  );
  const names = mates.map(({ name }) => name);

  return (
    <div class="party-mates">
      <div role="group" aria-label={t("mates.label")} tabIndex={0}>
        {proposers.map((mate) => (
          <Proposal key={mate.seat} by={mate} among={names} word={proposals[mate.seat]} entry={entry} />
        ))}
        {typists.map((mate) => (
          <span key={`typing ${mate.seat}`} class="party-chip">
            {rich("mates.typing", {
              who: <Teammate of={mate} among={names} />,
              word: <b translate={false}>{typing.value[mate.seat]}</b>,
              unseen,
            })}
          </span>
        ))}
        {!proposers.length && !typists.length && <span class="hint">{t("mates.none")}</span>}
      </div>
      <Button
        small
        disabled={letters.length < WORD_LENGTH || entry.disabled.value}
        pending={room.pendingOf("propose").length > 0}
        onClick={propose}
      >
        {t("mates.propose", { done: letters === play.proposals[view.you!] })}
      </Button>
    </div>
  );
}

function Teammate({ of, among }: { of: Person; among: string[] }) {
  return (
    <span class="name">
      <Avatar of={of} />
      <ShortName of={of} among={among.map((name) => ({ name }))} />
    </span>
  );
}

function Proposal({ by, among, word, entry }: { by: Person; among: string[]; word: string; entry: WordEntry }) {
  const stray = useTapGuard(word);
  return (
    <button
      type="button"
      class="party-chip proposal"
      title={t("mates.use")}
      onClick={(event) => stray(event) || entry.set(word)}
    >
      {rich("mates.proposal", {
        who: <Teammate of={by} among={among} />,
        word: <b translate={false}>{word}</b>,
        unseen,
      })}
    </button>
  );
}

/** Sends the text as it changes, at most once in each interval, and always ends on the latest. */
function useThrottled(text: string, send: (text: string) => void): void {
  const last = useRef({ text: "", at: -Infinity });
  useEffect(() => {
    if (text === last.current.text) return;
    const timer = setTimeout(() => {
      last.current = { text, at: performance.now() };
      send(text);
    }, Math.max(0, last.current.at + TYPING_EVERY_MS - performance.now()));
    return () => clearTimeout(timer);
  }, [text]);
}
