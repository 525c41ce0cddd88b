import { Button } from "../../ui/Button.tsx";
import type { InRoom } from "../room/in-room.ts";
import { Verbatim } from "../Verbatim.tsx";
import { t } from "./messages.ts";

export function Removed({ room, view }: InRoom) {
  if (!view.order?.removed.length) return null;
  return (
    <section aria-labelledby="removed">
      <h3 id="removed" class="eyebrow">{t("removed")}</h3>
      <ul class="plain-list rows">
        {view.order.removed.map((who) => (
          <li key={who.seat} class="row">
            <b class="row-text">
              <Verbatim>{who.name}</Verbatim>
            </b>
            <Button
              small
              aria-label={t("removed.allowNamed", { who })}
              onClick={() => room.send({ type: "allow_back", seat: who.seat })}
            >
              {t("removed.allow")}
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
