import { useLayoutEffect } from "preact/hooks";
import { openSheets } from "../ui/announce.tsx";

/** A screen of clues fills a phone, so large text is held to what fits. A sheet over it has the reader's full size. */
export function useDenseScreen(): void {
  const dense = openSheets.value.length === 0;
  useLayoutEffect(() => {
    document.documentElement.toggleAttribute("data-dense", dense);
    return () => document.documentElement.removeAttribute("data-dense");
  }, [dense]);
}
