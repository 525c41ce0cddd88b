import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** Keeps an element's height in a CSS variable of the page, for things that have to stay clear of it. */
export function useHeightVariable(name: `--${string}`, element: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const { style } = document.documentElement;
    const observer = new ResizeObserver(([{ target }]) =>
      style.setProperty(name, `${target.getBoundingClientRect().height}px`)
    );
    observer.observe(element.current!);
    return () => {
      observer.disconnect();
      style.removeProperty(name);
    };
  }, []);
}
