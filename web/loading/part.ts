/** Code and styles that are fetched when they are first needed. */

import { signal } from "@preact/signals";
import { unreachable } from "../net/refusal.ts";
import { t } from "./messages.ts";

const TIMEOUT_MS = 30_000;

/** The files of each part, by its folder, from tools/bundle.ts. */
const FILES: Record<string, string[]> = JSON.parse(document.querySelector("#parts")!.textContent!);

/** A folder whose index is reached only by `import()`, with the `index.css` beside it. */
export class Part<Module> {
  readonly loaded = signal<Module | undefined>(undefined);
  #loading?: Promise<Module>;

  constructor(readonly folder: string, private readonly importIndex: () => Promise<Module>) {}

  /** Rejects as `unavailable` if another try may work, and otherwise with an error that asks for a reload. */
  load(): Promise<Module> {
    return this.#loading ??= this.#fetch().catch((error) => {
      this.#loading = undefined;
      throw error;
    });
  }

  async #fetch(): Promise<Module> {
    // Old browsers have one style sheet for everything.
    const files = FILES[this.folder].filter((name) => !(isSheet(name) && "legacy" in document.documentElement.dataset));
    // Chrome never retries a failed import, so nothing is imported until all of it is in the browser's cache.
    await Promise.all(files.map(download));
    await Promise.all(files.filter(isSheet).map(addSheet));
    const module = await this.importIndex().catch((error) => {
      console.error(error);
      throw new Error(t("needsReload"));
    });
    return this.loaded.value = module;
  }
}

const isSheet = (name: string) => name.endsWith(".css");

async function get(path: string): Promise<{ status: number; text: string }> {
  try {
    const response = await fetch(path, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    return { status: response.status, text: await response.text() };
  } catch {
    throw unreachable();
  }
}

async function download(name: string): Promise<void> {
  const { status } = await get(`assets/${name}`);
  if (status === 200) return;
  if (status !== 404) throw unreachable();
  // After an upgrade the server's page names other files, and reloading gets them. Drafts and moves outlive that.
  const page = await get("./");
  if (page.status !== 200 || page.text.includes(name)) throw unreachable();
  location.reload();
  throw new Error(t("needsReload"));
}

const sheets = new Map<string, HTMLLinkElement>();

/** Sheets keep the order of `FILES` whichever arrives first, so that the same rule always wins. */
function addSheet(name: string): Promise<unknown> {
  const all = Object.values(FILES).flat();
  const next = all.slice(all.indexOf(name) + 1).map((later) => sheets.get(later)).find((link) => link?.isConnected);
  sheets.get(name)?.remove();
  return new Promise((onload, reject) => {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: `assets/${name}`, onload });
    link.onerror = () => reject(unreachable());
    sheets.set(name, document.head.insertBefore(link, next ?? null));
  });
}
