/**
 * Back closes the sheet on top. Opening one adds a spare entry to the history for Back to use up.
 * A sheet closed in any other way leaves the entry there, since `history.back()` is slow and would undo whatever
 * navigation came next. The next sheet or page takes it over, and Back passes through it.
 */

import { randomId } from "../net/random.ts";

const closers: (() => void)[] = [];
/** While the spare entry is the current one, the id that it shares with the entry below. */
let spare: string | undefined = history.state?.spare;
let address = location.href;

function addSpare(): void {
  address = location.href;
  if (spare) return;
  spare = randomId();
  history.replaceState({ below: spare }, "");
  history.pushState({ spare }, "");
}

addEventListener("popstate", ({ state }) => {
  const wentBack = spare && state?.below === spare;
  spare = state?.spare;
  if (!wentBack) return;
  const close = closers.at(-1);
  if (!close) return history.back();
  history.replaceState(state, "", address); // the fragment may have changed since the spare was added
  if (closers.length > 1) addSpare();
  close();
});

/** Returns the function to call once the sheet has closed. */
export function closeOnBack(close: () => void): () => void {
  closers.push(close);
  addSpare();
  return () => closers.splice(closers.indexOf(close), 1);
}

/** Add a page to the history. */
export function pushPage(url: URL): void {
  if (spare) history.replaceState(null, "", url);
  else history.pushState(null, "", url);
  spare = undefined;
}
