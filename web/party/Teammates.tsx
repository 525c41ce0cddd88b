import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { announce } from "../ui/announce.tsx";
import { Button } from "../ui/Button.tsx";
import { Name } from "../ui/Name.tsx";
import { isolate } from "../ui/text.ts";
import { WORD_LENGTH, type WordEntry } from "../ui/word-entry.ts";
import type { Table } from "./sides.tsx";

const TYPING_EVERY_MS = 300;

type BySeat = Record<string, string>;

/** What the rest of the team is typing or has proposed, and a way to propose. It shows nothing to a side of one. */
export function Teammates({ table, entry }: { table: Table; entry: WordEntry }) {
  const { room, view, play, lineups } = table;
  const mates = lineups[play.side!].members.filter((member) => member.seat !== view.you && !member.bot);
  const typing = useSignal<BySeat>({});
  const proposals = useSignal<BySeat>({});
  const proposed = useSignal("");
  const letters = entry.letters.value;

  useThrottled(mates.length ? letters : "", (text) => room.signal("typing", text));
  useEffect(() =>
    room.onSignal(({ seat, kind, text }) => {
      const mate = mates.find((each) => each.seat === seat);
      const word = text.toUpperCase().replace(/[^A-Z]/g, "").slice(0, WORD_LENGTH);
      if (mate && kind === "typing") typing.value = { ...typing.value, [seat]: word };
      if (mate && kind === "proposal" && word.length === WORD_LENGTH) {
        proposals.value = { ...proposals.value, [seat]: word };
        announce(`${isolate(mate.name)} proposes ${word}`);
      }
    }), [mates.length]);

  // Proposals were for the row that has now been played.
  useEffect(() => {
    proposals.value = {};
    proposed.value = "";
  }, [play.sides[play.side!].rows.length]);

  if (!mates.length) return null;
  const proposers = mates.filter(({ seat }) => proposals.value[seat]);
  const typists = mates.filter(({ seat, online }) =>
    online && typing.value[seat] && typing.value[seat] !== proposals.value[seat]
  );
  const sent = letters !== "" && letters === proposed.value;

  return (
    <div class="party-mates">
      <div role="group" aria-label="Teammates’ words" tabIndex={0}>
        {proposers.map((mate) => {
          const word = proposals.value[mate.seat];
          return (
            <button
              key={mate.seat}
              type="button"
              class="party-chip proposal"
              title="Use this word"
              onClick={() => entry.set(word)}
            >
              <Name of={mate} /> <span class="sr-only">proposes</span> <b>{word}</b>
            </button>
          );
        })}
        {typists.map((mate) => (
          <span key={`typing ${mate.seat}`} class="party-chip">
            <Name of={mate} /> <span class="sr-only">is typing</span> <b>{typing.value[mate.seat]}</b>
          </span>
        ))}
        {!proposers.length && !typists.length && <span class="hint">Your team’s ideas show here</span>}
      </div>
      <Button
        small
        disabled={letters.length < WORD_LENGTH}
        onClick={() => {
          room.signal("proposal", letters);
          proposed.value = letters;
        }}
      >
        {sent ? "Proposed" : "Propose"}
      </Button>
    </div>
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
