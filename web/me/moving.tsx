/** Taking a person from one device to another. */

import { useSignal } from "@preact/signals";
import { Loading } from "../loading/lazy.tsx";
import { useFetched } from "../net/fetched.ts";
import { request } from "../net/http.ts";
import { person, personKey, refreshMe } from "../net/person.ts";
import { Refusal } from "../net/refusal.ts";
import type { Me } from "../protocol.ts";
import { Qr, useAddress } from "../shell/lobby/links.tsx";
import { useSubmission } from "../shell/use-submission.ts";
import { toast } from "../ui/announce.tsx";
import { Button } from "../ui/Button.tsx";
import { copyText, saveFile } from "../ui/copy.ts";
import { TextField } from "../ui/fields.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { become } from "./actions.ts";
import { rich, t } from "./messages.ts";
import { writtenKey } from "./offered-key.ts";
import type { Closes } from "./sheets.tsx";

const holderOf = (key: string) => request<Me>("api/me", { token: key });

export function Move({ onClose }: Closes) {
  const key = writtenKey(useFetched("key", personKey).answer ?? "");
  const link = useAddress(`me#key=${key}`);
  const save = () => saveFile("wordroom-key.txt", [t("move.file"), key, link?.url ?? "", ""].join("\n"));
  return (
    <Sheet title={t("move.title")} onClose={onClose}>
      <div class="stack centred">
        <p>{t("move.how")}</p>
        <Qr link={key ? link : undefined} label={t("move.qr")} />
        <p class="code me-key" translate={false}>{key}</p>
        <div class="cluster centred">
          <Button small icon="copy" onClick={() => copyText(key, t("move.copied"))}>{t("move.copy")}</Button>
          <Button small icon="download" onClick={save}>{t("move.save")}</Button>
        </div>
        <p class="hint">{t("move.warning")}</p>
      </div>
    </Sheet>
  );
}

export function EnterKey({ onKey, onClose }: Closes & { onKey(key: string): void }) {
  const text = useSignal("");
  const { onSubmit, busy, refusal } = useSubmission();

  async function check() {
    const key = writtenKey(text.value);
    if (!key) throw new Refusal("bad_token", t("enter.empty"));
    await holderOf(key);
    onClose();
    onKey(key);
  }

  return (
    <Sheet title={t("enter.title")} onClose={onClose}>
      <form class="stack roomy" onSubmit={onSubmit(check)}>
        <TextField
          label={t("enter.label")}
          hint={t("enter.where")}
          autocapitalize="characters"
          autofocus
          text={text}
          problem={refusal?.message}
        />
        <Button type="submit" kind="primary" pending={busy}>{t("enter.submit")}</Button>
      </form>
    </Sheet>
  );
}

/** Always asks, since whoever made the link would share all that is played here, before and after. */
export function Offer({ offered, onMerged, onClose }: Closes & { offered: string; onMerged(): void }) {
  const { answer, failure } = useFetched(offered, async () => {
    const [who] = await Promise.all([holderOf(offered), refreshMe()]);
    return { who, already: writtenKey(await personKey() ?? "") === offered };
  });
  const { run, busy, refusal } = useSubmission();

  async function accept() {
    await become(offered);
    onMerged();
    onClose();
    toast(t("offer.done", { who: answer!.who }));
  }

  if (!answer || answer.already) {
    const settled = answer ? t("offer.already") : failure?.code === "bad_token" && t("offer.dead");
    return (
      <Sheet title={t("enter.title")} onClose={onClose}>
        {settled ? <p role="status">{settled}</p> : <Loading failure={failure} />}
      </Sheet>
    );
  }
  const { who } = answer;
  return (
    <Sheet title={rich("offer.title", { who })} onClose={onClose}>
      <div class="stack">
        <p>{person.value ? rich("offer.merge", { who, mine: person.value }) : rich("offer.fresh", { who })}</p>
        <p>{rich("offer.warning")}</p>
        {refusal && <p class="problem" role="alert">{refusal.message}</p>}
        <Button kind="primary" pending={busy} onClick={() => run(accept)}>{t("offer.yes")}</Button>
        <Button onClick={onClose}>{t("cancel")}</Button>
      </div>
    </Sheet>
  );
}
