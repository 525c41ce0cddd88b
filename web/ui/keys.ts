/** Whose a key is: the control's that has the focus, or the screen's. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { useTapGuard } from "./tap-guard.ts";

const FIELD_SELECTOR = "textarea, select, input:not([type=radio], [type=checkbox], [type=range])";
const PRESSABLE_SELECTOR = "a, summary, button";

/** Controls that have the focus, or will get it back from a sheet, only because they were clicked. */
const clicked = new WeakSet<Element>();

addEventListener("pointerdown", ({ target }) => {
  const control = (target as Element).closest?.("summary, button");
  if (control) clicked.add(control);
}, true);

addEventListener("keyup", ({ key }) => {
  if (/^(Tab|Arrow.*|Home|End)$/.test(key)) clicked.delete(document.activeElement!);
}, true);

// Without the focus, the control is not pressed again, and the key goes on to the screen.
addEventListener("keydown", ({ key, target }) => {
  if (key === "Enter" && clicked.has(target as Element)) (target as HTMLElement).blur();
}, true);

/** Whether a key or a paste is for `part`, and not for a text field, a sheet on top or whatever has handled it. */
export function isForScreen(event: Event, part?: Element | null): boolean {
  const target = event.target as Element;
  const sheet = [...document.querySelectorAll("dialog[open]")].at(-1);
  if (event.defaultPrevented || (sheet && !sheet.contains(part ?? null))) return false;
  if (event instanceof KeyboardEvent) {
    const shortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    if (shortcut || event.isComposing) return false;
    if (event.key === "Enter" && target.matches(PRESSABLE_SELECTOR) && !clicked.has(target)) return false;
  }
  return target === part || !target.matches(FIELD_SELECTOR);
}

/** Enter does this, unless it is a field's, a sheet's or a control's that was tabbed to. `meaning` is the tap guard's. */
export function useEnter(action: (() => unknown) | false | undefined, meaning?: unknown): void {
  const stray = useTapGuard(meaning);
  const current = useRef(action);
  current.current = action;
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      if (event.key !== "Enter" || !current.current || !isForScreen(event)) return;
      event.preventDefault();
      if (!event.repeat && !stray(event)) current.current();
    }
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, []);
}
