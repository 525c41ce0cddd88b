import { signal } from "@preact/signals";
import { pushPage } from "../ui/back.ts";

/** Punctuation that is copied along with a link. No room's name, game's id or key ends in one of these. */
const TRAILING = /[/.,;:!?)\]]+$/;

/** The app's root, ending in a slash. Pinned, because a relative base would move as the address changes. */
export const ROOT = document.querySelector("base")!.href = document.baseURI;

tidyAddress();

/** The address below the root, split at slashes and decoded. */
export const route = signal(readRoute());

export const roomPath = (room: string) => `r/${encodeURIComponent(room)}`;

function tidyAddress(): void {
  const root = new URL(ROOT).pathname;
  const below = location.pathname.slice(root.length);
  if (!TRAILING.test(below)) return;
  history.replaceState(history.state, "", root + below.replace(TRAILING, "") + location.search + location.hash);
}

function readRoute(): string[] {
  const parts = location.pathname.slice(new URL(ROOT).pathname.length).split("/").filter(Boolean);
  try {
    return parts.map(decodeURIComponent);
  } catch {
    return parts;
  }
}

export function navigate(path: string): void {
  pushPage(new URL(path, ROOT));
  tidyAddress();
  route.value = readRoute();
  scrollTo(0, 0);
}

addEventListener("popstate", () => route.value = readRoute());

// Ordinary links between screens are followed without a reload.
addEventListener("click", (event) => {
  const link = (event.target as Element).closest("a");
  if (!link || link.target || link.download || !link.href.startsWith(ROOT)) return;
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  navigate(link.href);
});

/** Secrets travel in the fragment, which browsers send to no server. */
export function fragment(): URLSearchParams {
  return new URLSearchParams(location.hash.slice(1).replace(TRAILING, ""));
}

export function wipeFragment(): void {
  history.replaceState(history.state, "", location.pathname);
}
