import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { api } from "../../net/api.ts";
import { randomId } from "../../net/random.ts";
import { codeOf, messageOf } from "../../net/refusal.ts";
import type { KeptSeat } from "../../net/seats.ts";
import { toast } from "../../ui/announce.tsx";
import { fragment, wipeFragment } from "../router.ts";

const RETRY_MS = 3000;

export interface Rejoin {
  /** Why the last try failed. Another follows. */
  problem?: string;
  retry?(): unknown;
}

/**
 * Follows a "move to my phone" link, which carries a name and its rejoin code. Null unless that is under way.
 * The code stays in the address until the server has judged it, so a reload or a dropped network loses nothing.
 */
export function useRejoinLink(room: string, sit: (seat: KeptSeat) => void): Rejoin | null {
  const rejoin = useSignal<Rejoin | null>(fragment().has("code") ? {} : null);

  useLayoutEffect(() => {
    let timer: number | undefined;
    let current: string | undefined;

    async function attempt(link: URLSearchParams, key: string) {
      clearTimeout(timer);
      const name = link.get("name") ?? "";
      try {
        const granted = await api.takeSeat(room, { name, rejoin_code: link.get("code") }, key);
        if (current !== key) return;
        sit({ ...granted, name });
      } catch (error) {
        if (current !== key) return;
        if (codeOf(error) === "unavailable" || codeOf(error) === "rate_limited") {
          const retry = () => attempt(link, key);
          rejoin.value = { problem: messageOf(error), retry };
          clearTimeout(timer);
          timer = setTimeout(retry, RETRY_MS);
          return;
        }
        toast(messageOf(error));
      }
      current = undefined;
      wipeFragment();
      rejoin.value = null;
    }

    function follow() {
      if (!fragment().has("code")) return;
      rejoin.value = {};
      // One key for every try, or a lost answer would count as one more device.
      attempt(fragment(), current = randomId());
    }

    follow();
    addEventListener("hashchange", follow);
    return () => {
      current = undefined;
      clearTimeout(timer);
      removeEventListener("hashchange", follow);
    };
  }, []);

  return rejoin.value;
}
