import { useLayoutEffect, useRef } from "preact/hooks";
import { recall } from "./stored.ts";
import { isStray } from "./taps.ts";

/** Off only for a program that drives the page, which is quicker than any finger. */
export const guardsTaps = recall<number | null>("tapGuardMs", null) !== 0;

interface Press {
  at: number;
  target: Node;
  /** A key has none. */
  point?: { x: number; y: number };
}

let latest: Press | undefined;
let earlier: Press | undefined;

function record(press?: Press): void {
  earlier = latest;
  latest = press;
}

addEventListener("pointerdown", ({ target, clientX: x, clientY: y }) => {
  record({ at: performance.now(), target: target as Node, point: { x, y } });
}, true);

addEventListener("keydown", ({ target, key }) => {
  record(key === "Enter" || key === " " ? { at: performance.now(), target: target as Node } : undefined);
}, true);

function samePlace({ point }: Press, control: Element): boolean {
  if (!point || !latest?.point) return !point && !latest?.point;
  const { left, right, top, bottom } = control.getBoundingClientRect();
  return point.x >= left && point.x <= right && point.y >= top && point.y <= bottom;
}

/**
 * For a control that may appear, move or change its `meaning` under a finger. Call the result first in its handler:
 * it is true, and has cancelled the event, if the press was meant for whatever was there before.
 * A function as `meaning` is asked after each render.
 */
export function useTapGuard(meaning?: unknown): (event: Event) => boolean {
  const shown = useRef<{ meaning: unknown; since: number } | null>(null);
  useLayoutEffect(() => {
    const current = typeof meaning === "function" ? meaning() : meaning;
    if (!shown.current || shown.current.meaning !== current) {
      shown.current = { meaning: current, since: performance.now() };
    }
  });

  return (event) => {
    if (!guardsTaps) return false;
    const control = event.currentTarget instanceof Element ? event.currentTarget : document.body;
    const before = earlier &&
      { at: earlier.at, samePlace: samePlace(earlier, control), sameControl: control.contains(earlier.target) };
    if (!isStray(performance.now(), shown.current!.since, before)) return false;
    latest = earlier; // a third tap is judged as the second was
    event.preventDefault();
    return true;
  };
}
