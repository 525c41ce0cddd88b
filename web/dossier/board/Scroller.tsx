import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../../ui/classes.ts";
import type { Lit } from "./lit.ts";

/** Less than this out of sight is only padding. */
const SLACK_PX = 4;

interface ScrollerProps {
  class?: string;
  /** For a list that grows at its foot: the foot comes into view whenever this, or the room for it, changes. */
  newest?: unknown;
  /** Whenever this says something new, what is lit inside comes into view. */
  lit?: Lit;
  children: ComponentChildren;
}

/** Scrolls as little as it can, and nothing but `list`. The first that is lit wins if they do not all fit. */
function showLit(list: Element): boolean {
  const lit = [...list.querySelectorAll(".dossier-clue.lit, .dossier-row.lit")].reverse();
  const frame = list.getBoundingClientRect();
  for (const each of lit) {
    const { top, bottom } = each.getBoundingClientRect();
    list.scrollTop += Math.min(top - frame.top, Math.max(0, bottom - frame.bottom));
  }
  return lit.length > 0;
}

/** A part that scrolls if it must, with a shadow and an arrow on each edge beyond which there is more. */
export function Scroller({ class: extra, newest, lit, children }: ScrollerProps) {
  const ref = useRef<HTMLDivElement>(null);
  const above = useSignal(false);
  const below = useSignal(false);

  function measure({ scrollTop, scrollHeight, clientHeight }: Element) {
    above.value = scrollTop > SLACK_PX;
    below.value = scrollHeight - clientHeight - scrollTop > SLACK_PX;
  }

  useLayoutEffect(() => measure(ref.current!));
  useLayoutEffect(() => {
    const element = ref.current!;
    const observer = new ResizeObserver(() => {
      if (!showLit(element) && newest !== undefined) element.scrollTop = element.scrollHeight;
      measure(element);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [newest, JSON.stringify(lit)]);

  return (
    <div class={classes("dossier-scroller", extra, above.value && "more-above", below.value && "more-below")}>
      <div
        ref={ref}
        class="dossier-scrolled"
        tabIndex={above.value || below.value ? 0 : undefined}
        onScroll={({ currentTarget }) => measure(currentTarget)}
      >
        {children}
      </div>
    </div>
  );
}
