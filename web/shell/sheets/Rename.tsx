import { useSignal } from "@preact/signals";
import { Button } from "../../ui/Button.tsx";
import { TextField } from "../../ui/fields.tsx";
import { myName } from "../my-name.ts";
import { type InRoom, me } from "../room/in-room.ts";
import type { Opens } from "../room/sheet-names.ts";
import { useSubmission } from "../use-submission.ts";
import { t } from "./messages.ts";

export function Rename({ room, view, open }: InRoom & Opens) {
  const name = useSignal(me(view)!.name);
  const { onSubmit, busy, refusal } = useSubmission();

  async function rename() {
    if (name.value !== me(view)!.name) await room.send({ type: "rename", name: name.value });
    myName.value = me(room.view.value!)!.name;
    open(null);
  }

  return (
    <form class="stack" onSubmit={onSubmit(rename)}>
      <TextField
        label={t("rename.name")}
        autocomplete="nickname"
        autofocus
        text={name}
        hint={view.status === "playing" ? t("rename.later") : t("rename.hint")}
        problem={refusal?.code === "name_taken" ? t("rename.taken", { reason: refusal.message }) : refusal?.message}
      />
      <Button type="submit" kind="primary" pending={busy}>{t("rename.submit")}</Button>
      {!view.locked && <Button kind="quiet" small onClick={() => open("join")}>{t("rename.secondPlayer")}</Button>}
    </form>
  );
}
