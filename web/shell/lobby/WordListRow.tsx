import { Button } from "../../ui/Button.tsx";
import { type InRoom, iTrulyOwn, wordListDraft } from "../room/in-room.ts";
import type { Opens } from "../room/sheet-names.ts";
import { t } from "./messages.ts";

/** How many words the room's list has and, for its owner, the way to the editor. */
export function WordListRow({ room, view, open }: InRoom & Opens) {
  const mine = iTrulyOwn(view);
  const count = view.word_count;
  return (
    <div class="word-list-row" role="group" aria-labelledby="word-list">
      <div>
        <p id="word-list" class="field-label">{t("list.title")}</p>
        <p class="hint">
          {mine ? t("list.mine", { count }) : t("list.theirs", { count })}
        </p>
        {mine && wordListDraft(room).value !== null && <p class="problem">{t("list.unsaved")}</p>}
      </div>
      {mine && <Button small onClick={() => open("words")}>{count ? t("list.edit") : t("list.add")}</Button>}
    </div>
  );
}
