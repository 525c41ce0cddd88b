import { api } from "../net/api.ts";
import { patched } from "../net/patch.ts";
import type { Replay } from "../protocol.ts";

export type Views = Omit<Replay, "patches">;

/** What a seat saw after each event. Each view shares with the one before it all that the event left alone. */
export async function fetchViews(game: string, seat: string | null): Promise<Views> {
  const { views, patches, ...rest } = await api.replay(game, seat);
  for (const patch of patches) views.push(patched(views.at(-1)!, patch));
  return { views, ...rest };
}
