import type { Signal } from "@preact/signals";
import type { ComponentChildren, Ref } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Assist, GameRecord } from "../protocol.ts";
import { IconButton } from "../ui/Button.tsx";
import { Prose } from "../ui/Prose.tsx";
import type { Cursor } from "./cursor.ts";
import type { Fetched } from "../net/fetched.ts";
import { byName, ownFirst } from "./crowd.ts";
import { rich, t } from "./messages.ts";
import { Trouble } from "./parts.tsx";
import type { Recap } from "./recap.ts";
import type { Views } from "./views.ts";

// A step stays for about as long as its caption takes to read.
const STEP_MS = 700;
const LETTER_MS = 25;

interface ReplayProps {
  record: GameRecord;
  recap: Recap;
  /** Those of the cursor's seat. */
  views: Fetched<Views>;
  reader: string | null;
  cursor: Signal<Cursor>;
  frame: Ref<HTMLDivElement>;
  children: ComponentChildren;
}

/** The events that showed this viewer something. */
function stopsOf(
  record: GameRecord,
  recap: Recap,
  seat: string | null,
  reader: string | null,
  { views, assists, language }: Views,
) {
  let assist: Assist | null = null;
  return views.flatMap((play, index) => {
    if (index in assists) assist = assists[index];
    const before = views[index - 1] ?? play;
    const step = { record, language, seat, reader, index, event: record.events[index].event, before, play, assist };
    const caption = recap.caption(step);
    return caption ? [{ index, step, caption, chapter: recap.chapter(play) }] : [];
  });
}

export function Replay({ record, recap, views: { answer, failure }, reader, cursor, frame, children }: ReplayProps) {
  const { Scene } = recap;
  const { event, seat, playing } = cursor.value;
  const stops = useMemo(() => answer ? stopsOf(record, recap, seat, reader, answer) : [], [answer, reader]);
  const last = stops.length - 1;
  const at = stops.filter(({ index }) => index <= event).length - 1;
  const stop = stops.at(at);
  const place = stop && { chapter: stop.chapter, step: at + 1, steps: stops.length };

  function go(to: number, playing = false) {
    if (stops[to]) cursor.value = { event: stops[to].index, seat, playing: playing && to < last };
  }

  function playOrPause() {
    go(at === last ? 0 : at, !playing);
  }

  useEffect(() => {
    if (!playing || !stop) return;
    const timer = setTimeout(() => go(at + 1, true), STEP_MS + LETTER_MS * stop.caption.length);
    return () => clearTimeout(timer);
  }, [playing, stop]);

  function onKeyDown(press: KeyboardEvent) {
    const target = press.target as Element;
    if (target.matches("select") || press.altKey || press.ctrlKey || press.metaKey) return;
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: last }[press.key];
    if (to !== undefined) go(to);
    else if (press.key === " " && !target.matches("button")) playOrPause();
    else return;
    press.preventDefault();
  }

  return (
    <div
      class="card after-replay"
      role="region"
      aria-label={t("replay.title")}
      tabIndex={-1}
      ref={frame}
      onKeyDown={onKeyDown}
    >
      <header>
        <h2>{t("replay.title")}</h2>
        <select
          class="input"
          aria-label={t("replay.viewer")}
          value={seat ?? ""}
          onChange={({ currentTarget }) => cursor.value = { event, seat: currentTarget.value || null, playing: false }}
        >
          <option value="">{t("replay.everything")}</option>
          {ownFirst(byName(record.players), ({ seat }) => seat === reader).map(({ seat, name }) => (
            <option key={seat} value={seat} translate={false}>{t("replay.knew", { who: { name } })}</option>
          ))}
        </select>
      </header>
      <div class="after-controls">
        <div class="after-transport">
          <IconButton
            icon="back"
            label={t("replay.previous")}
            aria-disabled={at <= 0}
            onClick={() => go(at - 1)}
          />
          <IconButton
            icon={playing ? "pause" : "play"}
            label={t(playing ? "replay.pause" : "replay.play")}
            onClick={playOrPause}
          />
          <IconButton
            icon="next"
            label={t("replay.next")}
            aria-disabled={at === last}
            onClick={() => go(at + 1)}
          />
          <div class="after-track" style={{ "--share": stop ? at / last : 0 }}>
            {stops.map(({ chapter }, index) =>
              index > 0 && chapter !== stops[index - 1].chapter && <i key={index} style={{ "--share": index / last }} />
            )}
            <input
              type="range"
              aria-label={t("replay.step")}
              aria-valuetext={place && t("replay.placeSpoken", place)}
              min={0}
              max={Math.max(last, 0)}
              value={at}
              onInput={({ currentTarget }) => go(currentTarget.valueAsNumber)}
            />
          </div>
        </div>
        <div class="after-caption">
          <p class="eyebrow">{place ? t("replay.place", place) : t("replay.loading")}</p>
          <p role="status">{stop && <Prose names={record.players}>{stop.caption}</Prose>}</p>
        </div>
      </div>
      <div class="after-scene">
        {stop && <Scene {...stop.step} />}
        {failure && <Trouble title={t("replay.failed")} failure={failure} />}
      </div>
      {children}
      <p class="hint after-keys">{rich("replay.keys")}</p>
    </div>
  );
}
