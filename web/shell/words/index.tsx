/** The editor of a room's word list. The server reads the text; this shows what it found. */

import { useSignal } from "@preact/signals";
import { useEffect, useId, useRef } from "preact/hooks";
import { Loading } from "../../loading/lazy.tsx";
import { api } from "../../net/api.ts";
import { wordLanguage } from "../../ui/language.ts";
import { useFetched } from "../../net/fetched.ts";
import { seatIn } from "../../net/seats.ts";
import type { WordListCheck } from "../../protocol.ts";
import { toast } from "../../ui/announce.tsx";
import { Button } from "../../ui/Button.tsx";
import { Dots } from "../../ui/Prompt.tsx";
import { type InRoom, iTrulyOwn, wordListDraft } from "../room/in-room.ts";
import type { Opens } from "../room/sheet-names.ts";
import { useSubmission } from "../use-submission.ts";
import { Findings } from "./Findings.tsx";
import { t } from "./messages.ts";

const TYPING_PAUSE_MS = 250;
const MOST_AS_JSON = 1000;
const NO_WORDS: WordListCheck = { words: [], unknown: [], skipped: [], skipped_count: 0 };

/** JSON is read exactly, where a first line of WORDS would pass for a heading. A long list fits a move only as lines. */
const asText = (words: readonly string[]) =>
  words.length === 0 || words.length > MOST_AS_JSON ? words.join("\n") : JSON.stringify(words);

const check = (text: string) =>
  text.trim() ? api.checkWordList(text, wordLanguage.peek().code) : Promise.resolve(NO_WORDS);

export function WordListEditor({ room, view, open }: InRoom & Opens) {
  return iTrulyOwn(view) ? <WithSavedList room={room} view={view} open={open} /> : <p>{t("editor.ownerOnly")}</p>;
}

function WithSavedList({ room, view, open }: InRoom & Opens) {
  const { answer, failure } = useFetched(view.room, () => api.roomList(view.room, seatIn(room.name)?.token));
  if (!answer) return <Loading failure={failure} />;
  return <Editor room={room} view={view} open={open} saved={answer.words.join("\n")} />;
}

/** The value once it has stopped changing. */
function useSettled(value: string): string {
  const settled = useSignal(value);
  useEffect(() => {
    const timer = setTimeout(() => settled.value = value, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled.value;
}

function Editor({ room, view, open, saved }: InRoom & Opens & { saved: string }) {
  const id = useId();
  const draft = wordListDraft(room);
  const text = draft.value ?? saved;
  const settled = useSettled(text);
  const fetched = useFetched(settled, () => check(settled));
  const { answer, failure } = settled === text ? fetched : { answer: undefined, failure: undefined };
  // Stays on the screen while newer text is checked, so that the sheet does not jump at each key.
  const latest = useRef<WordListCheck | undefined>(undefined);
  if (answer || failure) latest.current = answer;
  const { onSubmit, busy, refusal } = useSubmission();
  const blank = !text.trim();
  const tooLong = failure?.code === "too_large";
  const playing = view.status === "playing";

  async function save() {
    // Only the words are sent, since the pasted text may be too large for a move.
    const { words } = answer ?? await check(text);
    if (words.length === 0 && !blank) return;
    await room.send({ type: "set_words", text: asText(words) });
    if (draft.value === text) draft.value = null;
    open(null);
    toast(t("editor.saved", { count: words.length }));
  }

  return (
    <form class="stack word-list" onSubmit={onSubmit(save)}>
      <div class="field">
        <label class="field-label" for={id}>{t("editor.label")}</label>
        <p id={`${id}-note`} class="hint">{t("editor.hint")}</p>
        <textarea
          id={id}
          class="input"
          rows={4}
          dir="auto"
          translate={false}
          autocapitalize="none"
          autoCorrect="off"
          spellcheck={false}
          aria-describedby={`${id}-note`}
          aria-invalid={tooLong}
          value={text}
          onInput={({ currentTarget: { value } }) => draft.value = value === saved ? null : value}
        />
      </div>
      {latest.current && !blank && (
        <Findings found={latest.current} stale={!answer} length={view.language.word_length} />
      )}
      <div class="stack word-list-footer">
        {failure
          ? (
            <p class="problem" role="alert">
              {tooLong ? t("editor.tooLong", { reason: failure.message }) : failure.message}
            </p>
          )
          : (
            <p role="status">
              {!blank &&
                (answer ? t("editor.summary", { taken: answer.words.length, skipped: answer.skipped_count }) : (
                  <>
                    {t("editor.checking")}
                    <Dots />
                  </>
                ))}
            </p>
          )}
        {refusal && !failure && <p class="problem" role="alert">{refusal.message}</p>}
        {playing && <p class="hint">{t("editor.playing")}</p>}
        <div class="cluster">
          <Button
            type="submit"
            kind="primary"
            pending={busy}
            disabled={playing || tooLong || (blank ? !saved : answer?.words.length === 0)}
          >
            {blank && saved ? t("editor.remove") : t("editor.save")}
          </Button>
          {draft.value !== null && saved && (
            <Button kind="quiet" small onClick={() => draft.value = null}>{t("editor.undo")}</Button>
          )}
        </div>
      </div>
    </form>
  );
}
