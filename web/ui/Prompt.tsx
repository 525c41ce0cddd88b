import type { ComponentChildren } from "preact";
import { classes } from "./classes.ts";

interface PromptProps {
  /** The move is the viewer's. */
  act?: boolean;
  /** Beside the text and never announced: a countdown, or a button. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

/** What to do now, or whom we are waiting for. A screen reader hears each change of its text. */
export function Prompt({ act, aside, children }: PromptProps) {
  return (
    <div class={classes("prompt", act && "act")}>
      <p role="status">{children}</p>
      {aside}
    </div>
  );
}

/** Three bobbing dots, for someone who is thinking or something that is loading. */
export function Dots() {
  return (
    <span class="dots" aria-hidden="true">
      <i />
      <i />
      <i />
    </span>
  );
}
