import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { api } from "../../../net/api.ts";
import type { WordCheck } from "../../../protocol.ts";
import { rich } from "./messages.ts";

const known = new Map<string, WordCheck>();

/** What the dictionary says of a word, once the server has answered. */
export function useWordCheck(word: string, language: string): WordCheck | undefined {
  const key = `${language} ${word}`;
  const fetched = useSignal<[key: string, check: WordCheck] | undefined>(undefined);
  useEffect(() => {
    if (known.has(key)) return;
    api.checkWord(word, language).then((check) => {
      known.set(key, check);
      fetched.value = [key, check];
    }, () => {});
  }, [key]);
  return fetched.value?.[0] === key ? fetched.value[1] : known.get(key);
}

interface MeaningProps {
  check?: WordCheck;
  language: string;
  /** The word as the tiles above have it. */
  shown: string;
}

/** What a word means, in one line, and how it is written if its tiles cannot say. It may have nothing to show. */
export function Meaning({ check, language, shown }: MeaningProps) {
  if (!check) return null;
  const { written, meaning, meaning_of: base } = check;
  const text = meaning && <span lang={language}>{meaning}</span>;
  return (
    <>
      {written !== shown && <p class="party-meaning party-later" lang={language} translate={false}>{written}</p>}
      {text && (
        <p class="party-meaning party-later">{base ? rich("reveal.meaning_of", { base, meaning: text }) : text}</p>
      )}
    </>
  );
}
