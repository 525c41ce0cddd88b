import { Button } from "../../../ui/Button.tsx";
import { useDraft } from "../../../ui/draft.ts";

/** Whether, in this game, the page keeps the Host's word and the letters that would give it away from prying eyes. */
export const useCovered = () => useDraft("party.covered", false);

export const withoutWords = (text: string) => text.replace(/\b[A-Z]{5}\b/g, "•••••");

export function CoverButton() {
  const covered = useCovered();
  return (
    <Button small icon={covered.value ? "eye" : "lock"} onClick={() => covered.value = !covered.value}>
      {covered.value ? "Show" : "Hide"} <span class="sr-only">the secret</span>
    </Button>
  );
}
