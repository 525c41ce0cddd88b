import { type Signal, useSignal, useSignalEffect } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { fragment, wipeFragment } from "../shell/router.ts";
import { recall, remember } from "../ui/stored.ts";

/** A key as it is written down, from however it was typed, or from a link that holds it. */
export function writtenKey(text: string): string {
  const characters = text.replace(/.*#key=/, "").normalize("NFKC").toUpperCase().replace(/[^A-Z\d]/g, "");
  return characters.replace(/(.{4})(?=.)/g, "$1-");
}

/** Takes a link's key out of the address bar. The tab keeps it, through a reload, until the player has answered. */
function takeKey(): string | undefined {
  const key = fragment().get("key");
  if (key === null) return recall<string | undefined>("offeredKey", undefined, "sessionStorage");
  wipeFragment();
  return writtenKey(key);
}

/** Another device's key, which the player has yet to accept. */
export function useOfferedKey(): Signal<string | undefined> {
  const offered = useSignal<string | undefined>(undefined);
  useLayoutEffect(() => {
    const take = () => offered.value = takeKey();
    take();
    addEventListener("hashchange", take);
    return () => {
      removeEventListener("hashchange", take);
      remember("offeredKey", undefined, "sessionStorage");
    };
  }, []);
  useSignalEffect(() => remember("offeredKey", offered.value, "sessionStorage"));
  return offered;
}
