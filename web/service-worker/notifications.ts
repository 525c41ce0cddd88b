import { isolate } from "../locales/formats.ts";
import type { PushMessage, RoomNews } from "../protocol.ts";
import { when } from "../shell/when.ts";
import type { Words } from "./words.ts";

interface Shown {
  title: string;
  body: string;
  /** It takes the place of an earlier notification with this tag. */
  tag: string;
  path: string;
}

/** One for each room, and one for the daily puzzles. */
export function notificationsOf({ rooms, daily }: PushMessage, words: Words): Shown[] {
  const [title, body] = words.daily;
  return [...rooms.map((news) => aboutRoom(news, words)), ...daily ? [{ title, body, tag: "/", path: "./" }] : []];
}

function aboutRoom({ kind, room, game, who, idle_at, at_door }: RoomNews, words: Words): Shown {
  // A worker is replaced only at the next visit, so a newer server may send a kind or a game that it does not know.
  const [title, text] = words.news[at_door ? "door" : kind === "seat" && who === null ? "ownSeat" : kind] ??
    [words.app, "{room}"];
  const values: Record<string, string> = {
    room: isolate(room),
    game: words.games[game] ?? words.app,
    who: isolate(who ?? ""),
    when: when(idle_at ?? 0),
  };
  const body = text.replace(/\{(\w+)\}/g, (_, name) => values[name]);
  return { title, body, tag: room, path: `r/${encodeURIComponent(room)}` };
}
