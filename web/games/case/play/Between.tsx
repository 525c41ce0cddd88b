import { useSignal } from "@preact/signals";
import { Loading } from "../../../loading/lazy.tsx";
import type { CaseView } from "../../../protocol.ts";
import { Button } from "../../../ui/Button.tsx";
import type { BetweenProps } from "../../game.ts";
import { CaseFiles, CaseFilesSheet } from "./CaseFiles.tsx";
import { begin, following } from "./course.ts";
import { t } from "./messages.ts";
import { Result } from "./Result.tsx";

/** How the last case ended, with the next one a tap away. */
export function Between({ room, view }: BetweenProps) {
  const choosing = useSignal(false);
  if (room.pendingOf("start").length > 0) return <Loading />;
  if (view.status !== "finished") {
    return (
      <div class="case-between">
        <div class="stack">
          <h2>{t("files.title")}</h2>
          <CaseFiles room={room} />
        </div>
      </div>
    );
  }
  const play = view.play as CaseView;
  const next = following(play.options);
  return (
    <div class="case-between">
      <div class="stack">
        <Result room={room} view={view} play={play} />
        {!play.lesson && <a href={`g/${view.game_id}`}>{t("next.review")}</a>}
      </div>
      <div class="start-bar">
        <Button onClick={() => choosing.value = true}>{t("next.other")}</Button>
        <Button kind="primary" onClick={() => begin(room, next)}>
          {t(next.lesson ? "next.lesson" : play.lesson ? "next.first_case" : "next.again")}
        </Button>
      </div>
      {choosing.value && <CaseFilesSheet room={room} onClose={() => choosing.value = false} />}
    </div>
  );
}
