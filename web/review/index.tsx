import { useComputed, useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { gameClient, loadRecap } from "../games/registry.ts";
import { api } from "../net/api.ts";
import { useFetched } from "../net/fetched.ts";
import type { GameRecord } from "../protocol.ts";
import { Notice, Page } from "../shell/Page.tsx";
import { WayBack } from "../shell/room/WayBack.tsx";
import { Button } from "../ui/Button.tsx";
import { reducedMotion } from "../ui/media.ts";
import { moverAt } from "./credit.ts";
import { isCrowd } from "./crowd.ts";
import { useCursor } from "./cursor.ts";
import { t } from "./messages.ts";
import { Moments } from "./Moments.tsx";
import { Outcome } from "./Outcome.tsx";
import { useReader } from "./reader.ts";
import type { Recap } from "./recap.ts";
import { Replay } from "./Replay.tsx";
import { fetchViews, type Views } from "./views.ts";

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
  const crowd = isCrowd(recap.sides(record));
  const reader = useReader(record);
  const analysis = useFetched(record.game_id, () => api.analysis(record.game_id, reader.peek()), {
    complete: ({ report }) => report !== null,
  });
  const report = analysis.answer?.report ?? analysis.answer?.preview;
  // A crowd's replay runs to hundreds of steps, so it opens on the reader's own.
  const cursor = useCursor(record, crowd ? reader.peek() : null);
  const seat = useComputed(() => cursor.value.seat).value;
  const views = useFetched(seat, () => fetchViews(record.game_id, seat));
  // Anyone's views have the language, and each round as it ended.
  const firstViews = useRef<Views | undefined>(undefined).current ??= views.answer;
  const language = firstViews?.language;
  const replay = useRef<HTMLDivElement>(null);
  const cameFrom = useSignal<HTMLElement | null>(null);

  function visit(part: HTMLElement, block: ScrollLogicalPosition) {
    part.focus({ preventScroll: true });
    part.scrollIntoView({ block, behavior: reducedMotion.value ? "auto" : "smooth" });
  }

  function jump(event: number, from: HTMLElement) {
    cameFrom.value = from;
    const othersMove = crowd && moverAt(record, event)?.seat !== seat;
    cursor.value = { event, seat: othersMove ? null : seat, playing: false };
    visit(replay.current!, "start");
  }

  function readAs(chosen: string | null) {
    reader.value = chosen;
    cursor.value = { event: cursor.value.event, seat: chosen, playing: false };
  }

  function goBack() {
    visit(cameFrom.value!, "center");
    cameFrom.value = null;
  }

  return (
    <Page title={t("page.title", { game: gameClient(record.game).title })} game={record.game} wide>
      <WayBack game={record.game_id} />
      <div class="after" style={{ "--word-length": language?.word_length }}>
        <Outcome record={record} recap={recap} views={firstViews?.views} reader={reader.value} onReader={readAs} />
        <Moments record={record} recap={recap} analysis={analysis} jump={jump} />
        <Replay record={record} recap={recap} views={views} reader={reader.value} cursor={cursor} frame={replay}>
          {cameFrom.value && <Button small onClick={goBack}>{t("replay.back")}</Button>}
        </Replay>
        {report && language && (
          <>
            <Review
              record={record}
              language={language}
              report={report}
              reader={reader.value}
              partial={!analysis.answer!.report}
              jump={jump}
            />
            <details class="card after-fold">
              <summary>
                <h2>{t("page.method")}</h2>
              </summary>
              <dl class="after-method">
                {method(record).map(([figure, how]) => (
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
