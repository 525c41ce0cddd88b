import { type ReadonlySignal, signal } from "@preact/signals";

/** Whether a media query holds, as it changes. Call it once, at the top of a module. */
export function media(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const holds = signal(list.matches);
  list.addEventListener("change", () => holds.value = list.matches);
  return holds;
}

export const reducedMotion = media("(prefers-reduced-motion: reduce)");

export const pageVisible = signal(!document.hidden);
document.addEventListener("visibilitychange", () => pageVisible.value = !document.hidden);
