/// <reference lib="deno.ns" />
import assert from "node:assert/strict";
import type { RoomNews } from "../protocol.ts";
import { workerWords } from "../tools/early-words.ts";
import { notificationsOf } from "./notifications.ts";

const words = await workerWords("en");

function shown(news: object) {
  const usual: RoomNews = { kind: "turn", room: "Friday", game: "party", who: null, idle_at: null, at_door: false };
  return notificationsOf({ rooms: [{ ...usual, ...news }], daily: false, waiting: 1 }, words)[0];
}

Deno.test("each kind of news is worded", () => {
  assert.equal(shown({ kind: "ended", game: "wordde" }).body, "See how WordDe Challenge ended in Friday.");
  assert.equal(shown({ kind: "seat" }).title, "Someone is asking for your seat");
  assert.equal(shown({ kind: "seat", at_door: true }).title, "Someone is at the door");
  assert.match(shown({ kind: "seat", who: "Cleo" }).body, /^They say they are Cleo\./);
  assert.match(shown({ kind: "reminder", idle_at: new Date(2027, 2, 10, 9, 41).getTime() }).body, /Wed.*09:41/);
  assert.equal(notificationsOf({ rooms: [], daily: true, waiting: 0 }, words)[0].title, "Today’s puzzles are ready");
});

Deno.test("a room's name stays text, in the words and in the address", () => {
  const { body, path } = shown({ room: "{game} $& #1" });
  assert.deepEqual([body, path], ["Word Party in {game} $& #1", "r/%7Bgame%7D%20%24%26%20%231"]);
});

Deno.test("news from a newer server still names its room", () => {
  assert.deepEqual(shown({ kind: "new", game: "new" }), {
    title: "Wordroom",
    body: "Friday",
    tag: "Friday",
    path: "r/Friday",
  });
});
