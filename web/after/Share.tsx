import { useSignal } from "@preact/signals";
import { api } from "../net/api.ts";
import type { GameRecord } from "../protocol.ts";
import { useLoaded } from "../shell/hooks.ts";
import { ROOT } from "../shell/router.ts";
import { Button } from "../ui/Button.tsx";
import { copyText, saveFile } from "../ui/copy.ts";
import { Sheet } from "../ui/Sheet.tsx";

export function Share({ record, summary }: { record: GameRecord; summary: string[] }) {
  const open = useSignal(false);
  const root = useLoaded(api.server)?.invite_url ?? ROOT;
  const text = [...summary, `${root}g/${record.game_id}`].join("\n");
  const file = `wordroom-${record.game}-${new Date(record.finished_at).toISOString().slice(0, 10)}.json`;
  return (
    <div class="cluster after-share">
      <Button kind="primary" icon="chat" onClick={() => open.value = true}>Share the result</Button>
      <Button kind="quiet" icon="download" onClick={() => saveFile(file, JSON.stringify(record), "application/json")}>
        Download the record
      </Button>
      {open.value && (
        <Sheet title="Share the result" onClose={() => open.value = false}>
          <div class="stack">
            <p class="after-summary">{text}</p>
            <p class="hint">The message gives no answers away. Anyone who follows its link can see the whole game.</p>
            <Button kind="primary" icon="copy" onClick={() => copyText(text)}>Copy</Button>
          </div>
        </Sheet>
      )}
    </div>
  );
}
