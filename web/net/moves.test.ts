/// <reference lib="deno.ns" />
import assert from "node:assert/strict";
import type { Code } from "../protocol.ts";
import { memoryShelf } from "../ui/testing.ts";
import { MOST_SLOWDOWNS, MoveQueue, type SentMove } from "./moves.ts";
import { Refusal } from "./refusal.ts";

const mark = (id: string): SentMove => ({ type: "mark", row: "rogue", letter: "A", mark: "no", id });
const refusal = (code: Code) => new Refusal(code, code);

function page(shelf = memoryShelf<SentMove[]>()) {
  const sent: string[] = [];
  const told: string[] = [];
  const timers = new Set<() => void>();
  const queue = new MoveQueue({
    shelf,
    transmit: ({ id }) => sent.push(id),
    later(_, ring) {
      timers.add(ring);
      return () => timers.delete(ring);
    },
    onUnclaimed: ({ code }) => told.push(code),
  });
  return { queue, shelf, sent, told, ring: () => [...timers].forEach((ring) => ring()) };
}

Deno.test("a move that cannot be stored holds back those behind it", async () => {
  const { queue, sent, ring } = page();
  const both = Promise.all([queue.add(mark("1")), queue.add(mark("2"))]);
  queue.answer("1", refusal("unavailable"));
  assert.ok(queue.stalled.value);
  ring();
  queue.answer("1");
  queue.answer("1");
  queue.answer("2");
  await both;
  assert.deepEqual(sent, ["1", "1", "2"]);
  assert.ok(!queue.stalled.value);
});

Deno.test("a move that is too fast is tried a few times more, but not a message", async () => {
  const { queue, sent, ring } = page();
  const refused = [queue.add({ type: "chat", text: "Hi", id: "chat" }), queue.add(mark("mark"))];
  for (let turn = 0; turn < 20; turn++) {
    queue.answer(sent.at(-1)!, refusal("rate_limited"));
    ring();
  }
  await Promise.all(refused.map((outcome) => assert.rejects(outcome, /rate_limited/)));
  assert.deepEqual(sent, ["chat", ...Array(MOST_SLOWDOWNS + 1).fill("mark")]);
});

Deno.test("after a reload a refusal is told once, by whoever claims the move or else by the room", async () => {
  const before = page();
  before.queue.add(mark("1"));
  before.queue.add(mark("2"));
  const { queue, told, shelf } = page(before.shelf);
  const claimed = queue.claim(({ id }) => id === "2")!;
  queue.answer("1", refusal("stale"));
  queue.answer("2", refusal("bad_target"));
  await assert.rejects(claimed, /bad_target/);
  assert.deepEqual(told, ["stale"]);
  assert.equal(shelf.read(), undefined);
});

Deno.test("through losses, outages and reloads, every move is applied once and in order", () => {
  for (let seed = 1; seed <= 200; seed++) {
    let state = seed;
    const roll = (sides: number) => (state = state * 48271 % 2147483647) % sides;
    let tab = page();
    const made: string[] = [];
    const applied = new Set<string>();

    const serve = (mishap?: number) => {
      const id = tab.sent.shift();
      if (!id || mishap === 0) return;
      if (mishap !== 1) applied.add(id);
      if (mishap === 1 || mishap === 2) tab.queue.answer(id, refusal("unavailable"));
      else if (mishap !== 3) tab.queue.answer(id);
    };

    const steps = [
      () => tab.queue.add(mark(made[made.length] = String(made.length))),
      () => serve(roll(8)),
      () => serve(roll(8)),
      () => tab.ring(),
      () => tab.queue.resend(),
      () => tab = page(tab.shelf),
    ];
    for (let step = 0; step < 100; step++) steps[roll(steps.length)]();
    tab.queue.resend();
    while (tab.sent.length > 0) serve();
    assert.deepEqual([...applied], made, `seed ${seed}`);
    assert.equal(tab.shelf.read(), undefined);
  }
});
