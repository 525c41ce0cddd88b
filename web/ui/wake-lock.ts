import { useEffect } from "preact/hooks";
import { pageVisible } from "./media.ts";

/** Keep the screen on while `wanted`. Plain http and old browsers cannot, and a low battery may refuse. */
export function useWakeLock(wanted: boolean): void {
  // A page loses its lock whenever it is hidden.
  const held = wanted && pageVisible.value;
  useEffect(() => {
    if (!held) return;
    const lock = navigator.wakeLock?.request("screen").catch(() => null);
    return () => void lock?.then((granted) => granted?.release());
  }, [held]);
}
