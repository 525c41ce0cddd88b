import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useSubmission } from "../shell/use-submission.ts";
import { toast } from "../ui/announce.tsx";
import { Button } from "../ui/Button.tsx";
import { TextField } from "../ui/fields.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { erase, rename, signOutOthers } from "./actions.ts";
import { rich, t } from "./messages.ts";

export interface Closes {
  onClose(): void;
}

export function Rename({ name, onClose }: Closes & { name: string }) {
  const text = useSignal(name);
  const { onSubmit, busy, refusal } = useSubmission();
  return (
    <Sheet title={t("rename.title")} onClose={onClose}>
      <form class="stack roomy" onSubmit={onSubmit(() => rename(text.value).then(onClose))}>
        <TextField
          label={t("rename.label")}
          hint={t("rename.hint")}
          autocomplete="nickname"
          autofocus
          text={text}
          problem={refusal?.message}
        />
        <Button type="submit" kind="primary" pending={busy}>{t("rename.submit")}</Button>
      </form>
    </Sheet>
  );
}

export function SignOut({ onClose }: Closes) {
  async function act() {
    await signOutOthers();
    onClose();
    toast(t("signOut.done"));
  }

  return <Question name="signOut" act={act} onClose={onClose}>{rich("signOut.text")}</Question>;
}

export function Erase({ onClose }: Closes) {
  return <Question name="erase" act={erase} onClose={onClose}>{rich("erase.text")}</Question>;
}

interface QuestionProps extends Closes {
  name: "signOut" | "erase";
  act(): Promise<void>;
  /** What will happen. */
  children: ComponentChildren;
}

function Question({ name, act, onClose, children }: QuestionProps) {
  const { run, busy, refusal } = useSubmission();
  return (
    <Sheet title={t(`${name}.ask`)} onClose={onClose}>
      <div class="stack">
        {children}
        {refusal && <p class="problem" role="alert">{refusal.message}</p>}
        <Button kind="danger" pending={busy} onClick={() => run(act)}>{t(`${name}.yes`)}</Button>
        <Button onClick={onClose}>{t("cancel")}</Button>
      </div>
    </Sheet>
  );
}
