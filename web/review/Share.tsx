import { useSignal } from "@preact/signals";
import type { GameRecord } from "../protocol.ts";
import { useAddress } from "../shell/lobby/links.tsx";
import { Button } from "../ui/Button.tsx";
import { copyText, saveFile } from "../ui/copy.ts";
import { Sheet } from "../ui/Sheet.tsx";
import { rich, t } from "./messages.ts";

const ID_IN_FILE_NAME = 6;

/** By the reader's own day and time, so that files sort in the order of play. The id parts games of one minute. */
function fileName({ game, game_id, finished_at }: GameRecord): string {
  const at = new Date(finished_at);
  const [month, day, hour, minute] = [at.getMonth() + 1, at.getDate(), at.getHours(), at.getMinutes()]
    .map((part) => String(part).padStart(2, "0"));
  const when = `${at.getFullYear()}-${month}-${day}-${hour}${minute}`;
  return `wordroom-${game}-${when}-${game_id.slice(0, ID_IN_FILE_NAME)}.json`;
}

/** The summary is `whole` once it has its picture. A daily puzzle is not shared from here: the link would spoil it. */
export function Share({ record, summary, whole }: { record: GameRecord; summary: string[]; whole: boolean }) {
  const open = useSignal(false);
  const link = useAddress(`g/${record.game_id}`);
  const text = [...summary, ...link ? [link.url] : []].join("\n");
  const download = () => saveFile(fileName(record), JSON.stringify(record), "application/json");
  return (
    <div class="cluster after-share">
      {!record.daily && <Button kind="primary" icon="chat" onClick={() => open.value = true}>{t("share.open")}</Button>}
      <Button kind="quiet" icon="download" onClick={download}>{t("share.download")}</Button>
      {open.value && (
        <Sheet title={t("share.open")} onClose={() => open.value = false}>
          <div class="stack">
            <p class="after-summary" tabIndex={0} translate={false}>{text}</p>
            {link?.local
              ? (
                <p class="local-only">
                  {rich("share.local", { command: (words) => <code translate={false}>{words}</code> })}
                </p>
              )
              : <p class="hint">{t("share.safe")}</p>}
            <Button kind="primary" icon="copy" pending={!link || !whole} onClick={() => copyText(text)}>
              {t("share.copy")}
            </Button>
          </div>
        </Sheet>
      )}
    </div>
  );
}
