import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { gameClient, loadRecap } from "../games/registry.ts";
import { api } from "../net/api.ts";
import type { GameRecord, LanguageView } from "../protocol.ts";
import { Notice, Page } from "../shell/Page.tsx";
import { WayBack } from "../shell/room/WayBack.tsx";
import { Button } from "../ui/Button.tsx";
import { reducedMotion } from "../ui/media.ts";
import { useCursor } from "./cursor.ts";
import { useFetched } from "../net/fetched.ts";
import { t } from "./messages.ts";
import { Moments } from "./Moments.tsx";
import { Outcome } from "./Outcome.tsx";
import type { Recap } from "./recap.ts";
import { Replay } from "./Replay.tsx";

export function GamePage({ id }: { id: string }) {
  const { answer, failure } = useFetched(id, async () => {
    const record = await api.record(id);
    return { record, recap: await loadRecap(record.game) };
  });
  if (answer) return <FinishedGame key={id} {...answer} />;
  if (!failure) return <Notice title={t("page.fetching")} />;
  if (failure.code === "no_such_game") {
    return (
      <Notice title={t("page.missing")}>
        <p>{t("page.missingWhy")}</p>
        <a class="button primary" href="./">{t("page.start")}</a>
      </Notice>
    );
  }
  return (
    <Notice title={t("page.failed")}>
      <p role="alert">{failure.offline ? t("offline") : failure.message}</p>
      {!failure.offline && <Button kind="primary" onClick={failure.retry}>{t("retry")}</Button>}
      <WayBack game={id} />
    </Notice>
  );
}

function FinishedGame({ record, recap }: { record: GameRecord; recap: Recap }) {
  const { Review, method } = recap;
  const analysis = useFetched(record.game_id, () => api.analysis(record.game_id), {
    complete: ({ report }) => report !== null,
  });
  const report = analysis.answer?.report;
  const cursor = useCursor(record);
  const { seat } = cursor.value;
  const views = useFetched(seat, () => api.replay(record.game_id, seat));
  // A record only names its language. It is kept while another seat's views are fetched.
  const known = useRef<LanguageView | undefined>(undefined);
  const language = known.current ??= views.answer?.language;
  const replay = useRef<HTMLDivElement>(null);
  const cameFrom = useSignal<HTMLElement | null>(null);

  function visit(part: HTMLElement, block: ScrollLogicalPosition) {
    part.focus({ preventScroll: true });
    part.scrollIntoView({ block, behavior: reducedMotion.value ? "auto" : "smooth" });
  }

  function jump(event: number, from: HTMLElement) {
    cameFrom.value = from;
    cursor.value = { event, seat: cursor.value.seat, playing: false };
    visit(replay.current!, "start");
  }

  function goBack() {
    visit(cameFrom.value!, "center");
    cameFrom.value = null;
  }

  return (
    <Page title={t("page.title", { game: gameClient(record.game).title })} game={record.game} wide>
      <WayBack game={record.game_id} />
      <div class="after" style={{ "--word-length": language?.word_length }}>
        <Outcome record={record} recap={recap} />
        <Moments record={record} recap={recap} analysis={analysis} jump={jump} />
        <Replay record={record} recap={recap} views={views} cursor={cursor} frame={replay}>
          {cameFrom.value && <Button small onClick={goBack}>{t("replay.back")}</Button>}
        </Replay>
        {report && language && (
          <>
            <Review record={record} language={language} report={report} jump={jump} />
            <details class="card after-fold">
              <summary>
                <h2>{t("page.method")}</h2>
              </summary>
              <dl class="after-method">
                {method().map(([figure, how]) => (
                  <div key={figure}>
                    <dt>{figure}</dt>
                    <dd>{how}</dd>
                  </div>
                ))}
              </dl>
            </details>
          </>
        )}
      </div>
    </Page>
  );
}
