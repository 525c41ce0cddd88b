import { useSignal } from "@preact/signals";
import { Captioned } from "../../../dossier/board/Captioned.tsx";
import { Letters, spelt } from "../../../dossier/board/Letters.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { CaseFilesSheet } from "./CaseFiles.tsx";
import { nameOf } from "./course.ts";
import { t } from "./messages.ts";
import type { Screen } from "./table.ts";

export function Status({ room, view, play }: Screen) {
  const choosing = useSignal(false);
  const { hand, revealed, limit, used } = play;
  const kind = nameOf(play.options);
  const name = <span>{kind}{limit > 0 && <b>{t("status.left", { left: limit - used })}</b>}</span>;
  return (
    <div class="case-status">
      {hand && (
        <Captioned label={t("status.hand")}>
          <Letters letters={hand} look="own" label={t("status.hand_spoken", { letters: spelt(hand) })} />
        </Captioned>
      )}
      <Captioned label={t("status.spares")}>
        <Letters letters={revealed} look="spare" label={t("status.spares_spoken", { letters: spelt(revealed) })} />
      </Captioned>
      {hand && view.you === view.owner && !view.daily
        ? (
          <button
            type="button"
            class="case-kind"
            title={t("status.change", { kind })}
            onClick={() => choosing.value = true}
          >
            {name} <Icon name="next" />
          </button>
        )
        : <p class="case-kind">{name}</p>}
      {choosing.value && <CaseFilesSheet room={room} onClose={() => choosing.value = false} />}
    </div>
  );
}
