import { toast } from "../../ui/announce.tsx";
import { Button } from "../../ui/Button.tsx";
import type { InRoom } from "../room/in-room.ts";
import type { Opens } from "../room/sheet-names.ts";
import { when } from "../when.ts";
import { t } from "./messages.ts";

export function Devices({ room, view, open }: InRoom & Opens) {
  async function signOut() {
    await room.send({ type: "sign_out_others" });
    open(null);
    toast(t("devices.signedOut"));
  }

  return (
    <div class="stack">
      {view.sign_ins.length === 0 ? <p>{t("devices.none")}</p> : (
        <>
          <p>{t("devices.list")}</p>
          <ul class="plain-list rows">
            {view.sign_ins.map(({ at, approved }, index) => (
              <li key={index} class="row">
                <span class="row-text">
                  {when(at)}
                  <small>{approved ? t("devices.byVote") : t("devices.byCode")}</small>
                </span>
              </li>
            ))}
          </ul>
        </>
      )}
      <p class="hint">{t("devices.hint")}</p>
      <Button kind="danger" icon="leave" onClick={signOut}>{t("devices.signOut")}</Button>
    </div>
  );
}
