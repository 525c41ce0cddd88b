import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { DOUBLE_TAP_MS } from "./taps.ts";

/**
 * True just after `moment` changes, and for as long as letters keep coming.
 * Give what has replaced the keys the class `hands-off` meanwhile, so that it ignores a finger that is still typing.
 */
export function useHandsOff(moment: unknown): boolean {
  const settled = useSignal(moment);
  useLayoutEffect(() => {
    let timer: number | undefined;
    function wait() {
      clearTimeout(timer);
      timer = setTimeout(() => settled.value = moment, DOUBLE_TAP_MS);
    }
    const onKey = ({ key }: KeyboardEvent) => /^\p{L}$/u.test(key) && wait();
    wait();
    addEventListener("keydown", onKey);
    return () => {
      clearTimeout(timer);
      removeEventListener("keydown", onKey);
    };
  }, [moment]);
  return settled.value !== moment;
}
