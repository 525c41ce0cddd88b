import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { gameClient, loadRecap } from "../games/registry.ts";
import { api } from "../net/api.ts";
import type { GameRecord } from "../protocol.ts";
import { Notice, Page } from "../shell/Page.tsx";
import { WayBack } from "../shell/room/WayBack.tsx";
import { Button } from "../ui/Button.tsx";
import { reducedMotion } from "../ui/media.ts";
import { useCursor } from "./cursor.ts";
import { useFetched } from "../net/fetched.ts";
import { Moments } from "./Moments.tsx";
import { Outcome } from "./Outcome.tsx";
import { OFFLINE } from "./parts.tsx";
import type { Recap } from "./recap.ts";
import { Replay } from "./Replay.tsx";

export function GamePage({ id }: { id: string }) {
  const { answer, failure } = useFetched(id, async () => {
    const record = await api.record(id);
    return { record, recap: await loadRecap(record.game) };
  });
  if (answer) return <FinishedGame key={id} {...answer} />;
  if (!failure) return <Notice title="Fetching the game" />;
  if (failure.code === "no_such_game") {
    return (
      <Notice title="No game at this address">
        <p>Check that the whole link was copied. A game gets its page once it has ended.</p>
        <a class="button primary" href="./">Start a game</a>
      </Notice>
    );
  }
  return (
    <Notice title="The game cannot be shown yet">
      <p role="alert">{failure.offline ? OFFLINE : failure.message}</p>
      {!failure.offline && <Button kind="primary" onClick={failure.retry}>Try again</Button>}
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
    <Page title={`${gameClient(record.game).title}: how it went`} game={record.game} wide>
      <WayBack game={record.game_id} />
      <div class="after">
        <Outcome record={record} recap={recap} />
        <Moments record={record} analysis={analysis} jump={jump} />
        <Replay record={record} recap={recap} cursor={cursor} frame={replay}>
          {cameFrom.value && <Button small onClick={goBack}>Back to where you were</Button>}
        </Replay>
        {report && (
          <>
            <Review record={record} report={report} jump={jump} />
            <details class="card after-fold">
              <summary>
                <h2>How the figures are worked out</h2>
              </summary>
              <dl class="after-method">
                {method.map(([figure, how]) => (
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
