/** Creating a room on a server that needs a code for it. */

import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChild } from "preact";
import { api } from "../../net/api.ts";
import type { Refusal } from "../../net/refusal.ts";
import type { NewRoom, SeatGranted } from "../../protocol.ts";
import { Button } from "../../ui/Button.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { recall, remember } from "../../ui/stored.ts";
import { useSubmission } from "../use-submission.ts";
import { t } from "./messages.ts";

const KEPT_AS = "roomCode";
const ABOUT_THE_CODE: Refusal["kind"][] = ["server.code_needed", "server.wrong_code", "rate.wrong_room_codes"];

/** Tries the code that this device has, and then asks in `place`. Closing the sheet rejects with `needed`. */
export async function createWithCode(
  body: NewRoom,
  needed: Refusal,
  place: Signal<ComponentChild>,
): Promise<SeatGranted> {
  const code = recall(KEPT_AS, "");
  try {
    if (code) return await api.createRoom({ ...body, code });
  } catch (error) {
    if ((error as Refusal).kind !== "server.wrong_code") throw error;
    remember(KEPT_AS, undefined);
  }
  try {
    return await new Promise((resolve, reject) => {
      place.value = <CodeSheet body={body} onCreated={resolve} onFailed={reject} onClose={() => reject(needed)} />;
    });
  } finally {
    place.value = null;
  }
}

interface CodeSheetProps {
  body: NewRoom;
  onCreated(granted: SeatGranted): void;
  /** For a fault that is not the code's, such as a room name that is taken. */
  onFailed(refusal: Refusal): void;
  onClose(): void;
}

function CodeSheet({ body, onCreated, onFailed, onClose }: CodeSheetProps) {
  const code = useSignal("");
  const { onSubmit, busy, refusal } = useSubmission();

  async function create() {
    const [answer] = await Promise.allSettled([api.createRoom({ ...body, code: code.value })]);
    if (answer.status === "rejected" && ABOUT_THE_CODE.includes(answer.reason.kind)) throw answer.reason;
    remember(KEPT_AS, code.value);
    if (answer.status === "rejected") onFailed(answer.reason);
    else onCreated(answer.value);
  }

  return (
    <Sheet title={t("title")} onClose={onClose}>
      <form class="stack roomy" onSubmit={onSubmit(create)}>
        <TextField
          label={t("label")}
          hint={t("hint")}
          text={code}
          problem={refusal?.message}
          autocapitalize="none"
          autocomplete="off"
          autofocus
        />
        <Button type="submit" kind="primary" pending={busy}>{t("submit")}</Button>
      </form>
    </Sheet>
  );
}
