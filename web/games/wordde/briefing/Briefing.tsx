/** The guided start: four short pages, one of them a deduction to try. */

import { useSignal } from "@preact/signals";
import { Button } from "../../../ui/Button.tsx";
import { classes } from "../../../ui/classes.ts";
import { Prose } from "../../../ui/Prose.tsx";
import { Sheet } from "../../../ui/Sheet.tsx";
import { stored } from "../../../ui/stored.ts";
import { BenHasNone, Example, EXAMPLE_HAND, ExampleDeal, NobodyHasThem } from "./Figures.tsx";
import { Count, Letters } from "../../../dossier/board/Letters.tsx";
import { rich, t } from "./messages.ts";

const briefed = stored("worddeBriefed", false);

function TryIt() {
  const tapped = useSignal("");
  const solved = tapped.value === "N";
  return (
    <div class="wordde-figure">
      <span class="dossier-clue" translate={false}>
        {[..."NORTH"].map((letter) => (
          <button
            key={letter}
            type="button"
            class="dossier-cell"
            onClick={() => tapped.value = letter}
          >
            <span class={classes("dossier-letter", letter === "N" ? solved && "yes" : tapped.value && "no")}>
              {letter}
            </span>
          </button>
        ))}
        <Count of={1} />
      </span>
      <p aria-live="polite">
        <Prose>
          {solved
            ? rich("briefing.right")
            : tapped.value
            ? rich("briefing.wrong", { letter: tapped.value })
            : rich("briefing.try")}
        </Prose>
      </p>
    </div>
  );
}

const PAGES = [
  {
    topic: "aim",
    Page: () => (
      <>
        {rich("briefing.aim")}
        <ExampleDeal />
      </>
    ),
  },
  {
    topic: "asking",
    Page: () => (
      <>
        {rich("briefing.asking")}
        <BenHasNone />
        <TryIt />
      </>
    ),
  },
  {
    topic: "marking",
    Page: () => (
      <>
        <NobodyHasThem />
        {rich("briefing.marking")}
      </>
    ),
  },
  {
    topic: "opening",
    Page: ({ hand }: { hand: string }) => (
      <>
        {rich("briefing.opening")}
        <Example word="CHAIR" count={1}>
          {rich("briefing.example", { hand: <Letters letters={EXAMPLE_HAND} look="own" /> })}
        </Example>
        <p class="wordde-your-hand">{rich("briefing.your_hand", { hand: <Letters letters={hand} look="own" /> })}</p>
      </>
    ),
  },
] as const;

export function Briefing({ hand, onClose }: { hand: string; onClose(): void }) {
  const index = useSignal(0);
  const { topic, Page } = PAGES[index.value];
  const last = index.value === PAGES.length - 1;

  function close() {
    briefed.value = true;
    onClose();
  }

  return (
    <Sheet title={t(`briefing.${topic}.title`)} onClose={close}>
      <div class="wordde-briefing stack" aria-live="polite">
        <Page hand={hand} />
      </div>
      <div class="wordde-steps">
        <Button kind="quiet" onClick={() => index.value ? index.value-- : close()}>
          {t(index.value ? "briefing.back" : "briefing.skip")}
        </Button>
        <span class="dossier-label">{t("briefing.page", { page: index.value + 1, pages: PAGES.length })}</span>
        <Button kind="primary" onClick={() => last ? close() : index.value++}>
          {t(last ? "briefing.play" : "briefing.next")}
        </Button>
      </div>
    </Sheet>
  );
}

/** Shown until the briefing has been read or turned down on this device. */
export function BriefingOffer({ onAccept }: { onAccept(): void }) {
  if (briefed.value) return null;
  return (
    <div class="wordde-offer dossier-paper">
      <p>
        {rich("offer.text")}
      </p>
      <div class="cluster">
        <Button small kind="primary" onClick={onAccept}>{t("offer.accept")}</Button>
        <Button small kind="quiet" onClick={() => briefed.value = true}>{t("offer.decline")}</Button>
      </div>
    </div>
  );
}
