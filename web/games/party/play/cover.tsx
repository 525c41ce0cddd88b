import { Button } from "../../../ui/Button.tsx";
import { useDraft } from "../../../ui/draft.ts";
import { rich, unseen } from "./messages.ts";

/** Whether the Host has hidden the secret, and every word that would give it away, from people nearby. */
export const useCovered = () => useDraft("party.covered", false);

export const withoutWords = (text: string) => text.replace(/\p{Lu}{2,}/gu, (word) => "•".repeat(word.length));

export function CoverButton() {
  const covered = useCovered();
  return (
    <Button small icon={covered.value ? "eye" : "lock"} onClick={() => covered.value = !covered.value}>
      {rich("secret.cover", { covered: covered.value, unseen })}
    </Button>
  );
}
