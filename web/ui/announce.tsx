import { computed, signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { t } from "./messages.ts";

const TOAST_MS = 4000;
const KEPT_ANNOUNCEMENTS = 6;

const announcements = signal<{ key: number; text: string }[]>([]);
const toasted = signal<string | null>(null);
let toastTimer: number | undefined;

/** The open sheets, innermost last. Everything behind one is inert, so messages have to appear inside it. */
export const openSheets = signal<string[]>([]);
const topSheet = computed(() => openSheets.value.at(-1));

/** Have a screen reader say this, once. */
export function announce(text: string): void {
  const earlier = announcements.peek();
  announcements.value = [...earlier.slice(1 - KEPT_ANNOUNCEMENTS), { key: (earlier.at(-1)?.key ?? 0) + 1, text }];
}

/** Show a passing message, and announce it. */
export function toast(text: string): void {
  announce(text);
  toasted.value = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => toasted.value = null, TOAST_MS);
}

/** The live region and the toast: one on the page, and one in each sheet. */
export function Messages({ sheet }: { sheet?: string }) {
  const onTop = topSheet.value === sheet;
  const latest = announcements.value.at(-1)?.key ?? 0;
  // What was said while another layer was on top must not be said again on coming back.
  const heardUpTo = useRef(latest);
  if (!onTop) heardUpTo.current = latest;
  const fresh = announcements.value.filter(({ key }) => key > heardUpTo.current);
  return (
    <div class="announcements" role="log" aria-label={t("announcements")}>
      {fresh.map(({ key, text }) => <p key={key} class="sr-only">{text}</p>)}
      {onTop && toasted.value && <p class="toast" aria-hidden="true">{toasted.value}</p>}
    </div>
  );
}
