import type { WordListCheck } from "../../protocol.ts";
import { wordLanguage } from "../../ui/language.ts";
import { classes } from "../../ui/classes.ts";
import { Verbatim } from "../Verbatim.tsx";
import { t } from "./messages.ts";

interface FindingsProps {
  found: WordListCheck;
  /** The text has changed since. */
  stale: boolean;
  /** Of a word. */
  length: number;
}

/** What was taken from a list, and what was skipped and why. */
export function Findings({ found, stale, length }: FindingsProps) {
  const { words, unknown, skipped, skipped_count } = found;
  const unlisted = skipped_count - skipped.length;
  return (
    <div class={classes("stack", stale && "pending")} aria-busy={stale}>
      {words.length > 0 && (
        <section aria-labelledby="words-taken">
          <h3 id="words-taken" class="eyebrow">{t("findings.taken")}</h3>
          <Words words={words} />
        </section>
      )}
      {skipped.length > 0 && (
        <section aria-labelledby="words-skipped">
          <h3 id="words-skipped" class="eyebrow">{t("findings.skipped")}</h3>
          <ul class="plain-list word-list-skipped" tabIndex={0}>
            {skipped.map(({ line, text, kind }, index) => (
              <li key={index}>
                <span>
                  <b>
                    <Verbatim>{text}</Verbatim>
                  </b>{" "}
                  {kind === "too_short" || kind === "too_long"
                    ? t(`skipped.${kind}`, { length })
                    : t(`skipped.${kind}`)}
                </span>
                <small>{t("findings.line", { line })}</small>
              </li>
            ))}
            {unlisted > 0 && <li class="muted">{t("findings.more", { unlisted })}</li>}
          </ul>
        </section>
      )}
      {unknown.length > 0 && (
        <section aria-labelledby="words-unknown">
          <h3 id="words-unknown" class="eyebrow">{t("findings.unknown")}</h3>
          <p class="hint">{t("findings.unknown.hint", { count: unknown.length })}</p>
          <Words words={unknown} />
        </section>
      )}
    </div>
  );
}

function Words({ words }: { words: readonly string[] }) {
  return <p class="word-list-words" lang={wordLanguage.value.code} translate={false} tabIndex={0}>{words.join(" ")}</p>;
}
