import { signal } from "@preact/signals";
import { api } from "./api.ts";

/** Whether the server answered when last asked; null before the first answer. */
export const healthy = signal<boolean | null>(null);

export async function checkHealth(): Promise<boolean> {
  return healthy.value = await api.health().then(() => true, () => false);
}
