import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { api } from "../../../net/api.ts";
import { Button } from "../../../ui/Button.tsx";
import { classes } from "../../../ui/classes.ts";
import { SideName } from "../../../ui/ShortName.tsx";
import { useWordEntry } from "../../../ui/word-entry.ts";
import { Keyboard, WordInput } from "../../../ui/WordInput.tsx";
import { CoverButton, useCovered } from "./cover.tsx";
import { Legend } from "./Explanation.tsx";
import { LastRoundButton } from "./LookBack.tsx";
import { rich, t } from "./messages.ts";
import { Refused } from "./Refused.tsx";
import { type GameProps } from "./sides.tsx";
import { TeamIdeas } from "./TeamIdeas.tsx";
import { TimerButton } from "./TimerButton.tsx";

/** The Host picks the secret. A rare word is set only when asked for twice. */
export function ChooseSecret(game: GameProps) {
  const { room, view, play } = game;
  const everyday = play.options.secrets === "everyday";
  const covered = useCovered();
  const warnedOf = useSignal<string | null>(null);
  const entry = useWordEntry({
    draft: `party.secret.${play.round}`,
    async submit(word) {
      if (!everyday && word !== warnedOf.value) {
        const check = await api.checkWord(word, view.language.code);
        if (check.rare && !check.why_not_secret) {
          warnedOf.value = word;
          throw new Error(t("secret.rare"));
        }
      }
      await room.send({ type: "secret", word, round: play.round });
    },
  });
  const warned = entry.letters.value === warnedOf.value;

  // The warning goes when the word is changed, and has to be given again if the word comes back.
  useLayoutEffect(() => {
    if (!warned) warnedOf.value = null;
  }, [warned]);

  return (
    <div class={classes("party-choosing", covered.value && "party-covered")}>
      <section class={classes("party-slate", warned && "party-warned")}>
        <div class="party-round-line">
          <p class="eyebrow">{t("round.of", { round: play.round, rounds: play.rounds })}</p>
          <LastRoundButton play={play} />
        </div>
        <h2>{t("secret.title")}</h2>
        <WordInput entry={entry} label={t("secret.label")} />
        <Refused entry={entry} covered={covered.value}>
          {t("secret.hint", { everyday })}
        </Refused>
        <div class="cluster">
          <Button small icon="bulb" onClick={async () => entry.set((await room.suggest()).word)}>
            {t("secret.suggest")}
          </Button>
          <CoverButton />
          <TimerButton {...game} />
        </div>
        <Button kind="primary" pending={entry.busy.value} onClick={() => entry.submit()}>
          {t("secret.set", { warned })}
        </Button>
      </section>
      <div class="party-keys">
        <TeamIdeas game={game} entry={entry} />
        <Keyboard entry={entry} />
      </div>
    </div>
  );
}

/** The secret, with its letters turned away. */
export function FaceDown({ wordLength }: { wordLength: number }) {
  return (
    <div class="party-face-down" aria-hidden="true">
      {Array.from({ length: wordLength }, (_, place) => <i key={place} />)}
    </div>
  );
}

/** What everyone else sees meanwhile. */
export function AwaitSecret({ play, lineups, wordLength }: GameProps) {
  const previous = play.past_secrets.at(-1);
  return (
    <section class="party-awaiting party-slate">
      <p class="eyebrow">{t("secret.host")}</p>
      <h2>
        <SideName of={lineups[play.host!]} />
      </h2>
      <FaceDown wordLength={wordLength} />
      {previous && (
        <p class="muted">
          {rich("secret.previous", { word: previous })}
        </p>
      )}
      <LastRoundButton play={play} />
      <Legend />
    </section>
  );
}
