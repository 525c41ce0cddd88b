import { asPerson, person } from "../net/person.ts";
import type { Day, MyHistory } from "../protocol.ts";

/** Every try that this device's person has made. Call it after `syncToday`. */
export async function allTries(): Promise<Day[]> {
  return person.value ? (await asPerson<MyHistory>("api/me/history")).days : [];
}
