import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { api } from "../../../net/api.ts";
import type { WordCheck } from "../../../protocol.ts";
import { rich } from "./messages.ts";

const known = new Map<string, WordCheck>();

/** What a word means, in one line. With no meaning, or no answer from the server, it shows nothing. */
export function Meaning({ word }: { word: string }) {
  const fetched = useSignal<WordCheck | undefined>(undefined);
  useEffect(() => {
    if (known.has(word)) return;
    api.checkWord(word).then((check) => {
      known.set(word, check);
      fetched.value = check;
    }, () => {});
  }, [word]);

  const check = fetched.value?.word === word ? fetched.value : known.get(word);
  if (!check?.meaning) return null;
  const { meaning, meaning_of: base } = check;
  return <p class="party-meaning party-later">{base ? rich("reveal.meaning_of", { base, meaning }) : meaning}</p>;
}
