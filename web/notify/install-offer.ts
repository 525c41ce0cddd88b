import { signal } from "@preact/signals";

/** The browser's offer to install the app. It waits in Settings, where it covers no game. */
export const installOffer = signal<Event & { prompt?(): Promise<unknown> } | undefined>(undefined);
