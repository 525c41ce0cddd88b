import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../../ui/classes.ts";

/** Less than this out of sight is only padding. */
const SLACK_PX = 4;

interface ScrollerProps {
  class?: string;
  /** For a list that grows at its foot: the foot comes into view whenever this, or the room for it, changes. */
  newest?: unknown;
  children: ComponentChildren;
}

/** A part that scrolls if it must, with a shadow and an arrow on each edge beyond which there is more. */
export function Scroller({ class: extra, newest, children }: ScrollerProps) {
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
      if (newest !== undefined) element.scrollTop = element.scrollHeight;
      measure(element);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [newest]);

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
