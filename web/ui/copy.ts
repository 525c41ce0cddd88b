import { toast } from "./announce.tsx";
import { t } from "./messages.ts";

// Safari reads the file only once the person has said where to save it.
const DOWNLOAD_MS = 5 * 60_000;

/** Copy text, on plain http too, and say in a toast how it went. */
export async function copyText(text: string, done = t("copy.done")): Promise<void> {
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    copied = copyBySelecting(text);
  }
  toast(copied ? done : t("copy.failed"));
}

function copyBySelecting(text: string): boolean {
  const focused = document.activeElement as HTMLElement | null;
  const area = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, className: "sr-only" });
  // Outside an open sheet nothing can be selected.
  (focused?.closest("dialog") ?? document.querySelector("dialog[open]") ?? document.body).prepend(area);
  area.focus({ preventScroll: true });
  area.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  area.remove();
  focused?.focus({ preventScroll: true });
  return copied;
}

/** Offer text as a file to save. */
export function saveFile(name: string, text: string, type = "text/plain"): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
