import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { codeOf } from "../net/refusal.ts";
import type { Room } from "../net/room.ts";
import { announce } from "./announce.tsx";
import { Button } from "./Button.tsx";
import { Avatar, type Person } from "./Name.tsx";
import { ShortName } from "./ShortName.tsx";
import { wordLanguage } from "./language.ts";
import { plainLetters } from "./spelling.ts";
import { useTapGuard } from "./tap-guard.ts";
import { rich, t } from "./teammates-messages.ts";
import type { WordEntry } from "./word-entry.ts";

const TYPING_EVERY_MS = 300;

type BySeat = Record<string, string>;
type Teammate = Person & { online?: boolean };

interface TeammatesProps {
  room: Room;
  /** The whole team. */
  members: Teammate[];
  entry: WordEntry;
  /** The words that the view says are proposed. */
  proposals: BySeat;
  /** What is in the entry is the viewer's proposal already. */
  proposed: boolean;
  /** Changes when the team has played its word. */
  turn: unknown;
  onPropose(word: string): Promise<unknown>;
  /** Goes after a teammate's proposed word: whom it is for, say. */
  detail?(seat: string): ComponentChildren;
  /** A teammate's proposal has been put in the entry. */
  onUse?(seat: string): void;
}

const unseen = (words: ComponentChildren) => <span class="sr-only">{words}</span>;

/** What the rest of the team is typing or has proposed, and a way to propose. It shows nothing to a team of one. */
export function Teammates(props: TeammatesProps) {
  const { room, members, entry, proposed, turn, onPropose, detail, onUse } = props;
  const { you, language: { word_length: length } } = room.view.peek()!;
  const mates = members.filter(({ seat, bot }) => seat !== you && !bot);
  const typing = useSignal<BySeat>({});
  // A program may propose by a signal, which is not in the view.
  const signalled = useSignal<BySeat>({});
  const proposals = { ...signalled.value, ...props.proposals };
  const letters = entry.letters.value;

  useThrottled(mates.length ? letters : "", (text) => room.signal("typing", text));
  useEffect(() =>
    room.onSignal(({ seat, kind, text }) => {
      if (!mates.some((mate) => mate.seat === seat)) return;
      const word = plainLetters(text).slice(0, length);
      if (kind === "typing") typing.value = { ...typing.value, [seat]: word };
      if (kind === "proposal" && word.length === length) signalled.value = { ...signalled.value, [seat]: word };
    }), [mates.length]);

  useEffect(() => {
    signalled.value = {};
  }, [turn]);

  const told = useRef(proposals);
  useEffect(() => {
    for (const who of mates) {
      const word = proposals[who.seat];
      if (word && word !== told.current[who.seat]) announce(t("proposal", { who, word }));
    }
    told.current = proposals;
  });

  async function propose() {
    try {
      await onPropose(letters);
    } catch (error) {
      throw codeOf(error) === "stale" ? new Error(t("too_late")) : error;
    }
  }

  function use(seat: string) {
    entry.set(proposals[seat]);
    onUse?.(seat);
  }

  const chip = (key: "typing" | "proposal", mate: Teammate, word: string) =>
    rich(key, {
      who: (
        <span class="name">
          <Avatar of={mate} />
          <ShortName of={mate} among={mates} />
        </span>
      ),
      word: <b lang={wordLanguage.value.code} translate={false}>{word}</b>,
      unseen,
    });

  if (!mates.length) return null;
  const proposers = mates.filter(({ seat }) => proposals[seat]);
  const typists = mates.filter(({ seat, online }) =>
    online && typing.value[seat] && typing.value[seat] !== proposals[seat]
  );

  return (
    <div class="teammates">
      <div role="group" aria-label={t("label")} tabIndex={0}>
        {proposers.map((mate) => (
          <Proposal key={mate.seat} word={proposals[mate.seat]} onUse={() => use(mate.seat)}>
            {chip("proposal", mate, proposals[mate.seat])} {detail?.(mate.seat)}
          </Proposal>
        ))}
        {typists.map((mate) => (
          <span key={`${mate.seat}.typing`} class="word-chip">{chip("typing", mate, typing.value[mate.seat])}</span>
        ))}
        {!proposers.length && !typists.length && <span class="hint">{t("none")}</span>}
      </div>
      <Button
        small
        disabled={letters.length < length || entry.disabled.value}
        pending={room.pendingOf("propose").length > 0}
        onClick={propose}
      >
        {t("propose", { done: proposed })}
      </Button>
    </div>
  );
}

function Proposal({ word, onUse, children }: { word: string; onUse(): void; children: ComponentChildren }) {
  const stray = useTapGuard(word);
  return (
    <button type="button" class="word-chip proposal" title={t("use")} onClick={(event) => stray(event) || onUse()}>
      {children}
    </button>
  );
}

/** Sends the text as it changes, at most once in each interval, and an empty one when the keys go. */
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
  useEffect(() => () => void (last.current.text && send("")), []);
}
