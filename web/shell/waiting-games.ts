import { computed } from "@preact/signals";
import { person } from "../net/person.ts";

/** The games that wait for this device's person, the oldest first. Bots in a live room can wait for ever. */
export const waitingGames = computed(() =>
  (person.value?.rooms ?? [])
    .filter((room) => room.your_turn && (room.slow || room.people > 1))
    .sort((one, other) => one.waiting_since! - other.waiting_since!)
);

/** Those, and then the games that ended while the person was away. */
export const roomsWithNews = computed(() => [
  ...new Set([...waitingGames.value, ...(person.value?.rooms ?? []).filter((room) => room.missed_result)]),
]);
