import { useLayoutEffect, useRef } from "preact/hooks";

const CELLS = "[data-letter]";

/** The nearest cell on the next line up (-1) or down (1), however the cells have wrapped. */
function across(cells: HTMLElement[], from: HTMLElement, direction: number): HTMLElement | undefined {
  const here = from.getBoundingClientRect();
  return cells
    .map((cell) => {
      const { x, y } = cell.getBoundingClientRect();
      return { cell, ahead: (y - here.y) * direction, aside: Math.abs(x - here.x) };
    })
    .filter(({ ahead }) => ahead > here.height / 2)
    .sort((a, b) => a.ahead + a.aside / 2 - (b.ahead + b.aside / 2))[0]?.cell;
}

/** Props for a group whose `data-letter` buttons make one tab stop, with the arrow keys moving between them. */
export function useRoving() {
  const ref = useRef<HTMLDivElement>(null);
  const cells = () => [...ref.current!.querySelectorAll<HTMLElement>(CELLS)];

  function stopAt(stop?: EventTarget | null) {
    for (const cell of cells()) cell.tabIndex = cell === stop ? 0 : -1;
  }

  useLayoutEffect(() => stopAt(cells().find((cell) => cell.tabIndex === 0) ?? cells()[0]));

  function onKeyDown(event: KeyboardEvent) {
    const all = cells();
    const from = event.target as HTMLElement;
    const index = all.indexOf(from);
    const moves: Record<string, () => HTMLElement | undefined> = {
      ArrowLeft: () => all[index - 1],
      ArrowRight: () => all[index + 1],
      ArrowUp: () => across(all, from, -1),
      ArrowDown: () => across(all, from, 1),
      Home: () => all[0],
      End: () => all.at(-1),
    };
    if (index < 0 || event.altKey || event.metaKey || !(event.key in moves)) return;
    event.preventDefault();
    moves[event.key]()?.focus();
  }

  function onFocusIn({ target }: FocusEvent) {
    if ((target as Element).matches(CELLS)) stopAt(target);
  }

  return { ref, onKeyDown, onFocusIn };
}
