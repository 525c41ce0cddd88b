import { Button } from "../ui/Button.tsx";
import { stored } from "../ui/stored.ts";

/** Whether this device keeps the Host's word, and the letters that would give it away, from prying eyes. */
export const covered = stored("coverSecret", false);

export function CoverButton() {
  return (
    <Button small icon={covered.value ? "eye" : "lock"} onClick={() => covered.value = !covered.value}>
      {covered.value ? "Show" : "Hide"} <span class="sr-only">the secret</span>
    </Button>
  );
}
