import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, orToast } from "../../../ui/Button.tsx";
import { useDraft } from "../../../ui/draft.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { useEnter } from "../../../ui/keys.ts";
import { SideName } from "../../../ui/ShortName.tsx";
import { lettersOf } from "../../../ui/spelling.ts";
import { useTapGuard } from "../../../ui/tap-guard.ts";
import { Cell } from "../play/Board.tsx";
import { unseen } from "../play/messages.ts";
import { awaitsReview, type GameProps } from "../play/sides.tsx";
import { cellName } from "../play/wording.ts";
import { rich, t } from "./messages.ts";

const NAMES_IN_QUEUE = 3;
const NEXT_TILE: Record<string, string> = { "-": "G", G: "Y", Y: "-" };
const TILE_KEYS: Record<string, string> = { G: "G", Y: "Y", N: "-", "-": "-" };
const STEP_KEYS: Record<string, number> = { ArrowLeft: -1, Backspace: -1, ArrowRight: 1 };

/** The Host's desk: the waiting guesses, oldest first, so that a new one never slips in under a finger. */
export function ReviewDesk(game: GameProps) {
  const { play, lineups } = game;
  const order = useRef<number[]>([]);
  const waiting = [...new Set([...order.current, ...play.sides.keys()])].filter((side) =>
    awaitsReview(play.sides[side])
  );
  order.current = waiting;
  const picked = useDraft<number | null>(`party.reviewing.${play.round}`, null);
  if (picked.value !== null && !waiting.includes(picked.value)) picked.value = null;
  const current = picked.value ?? waiting.at(0);

  if (current === undefined) {
    return (
      <p class="party-desk idle">
        <Icon name="check" /> {t("desk.idle")}
      </p>
    );
  }
  const { rows } = play.sides[current];
  return (
    <section class="party-desk" aria-label={t("desk.label")}>
      <div class="party-queue" role="group" aria-label={t("desk.queue")}>
        {waiting.slice(0, NAMES_IN_QUEUE).map((side) => (
          <button
            key={side}
            type="button"
            class="word-chip"
            aria-pressed={side === current}
            onClick={() => picked.value = side}
          >
            <SideName of={lineups[side]} among={lineups} />
          </button>
        ))}
        {waiting.length > NAMES_IN_QUEUE && (
          <span class="word-chip">{rich("desk.more", { count: waiting.length - NAMES_IN_QUEUE, unseen })}</span>
        )}
      </div>
      <Tiling
        key={`${current} ${rows.length} ${rows.at(-1)!.word}`}
        game={game}
        side={current}
        onBegin={() => picked.value = current}
      />
    </section>
  );
}

const keyCap = (name: ComponentChildren) => <kbd translate={false}>{name}</kbd>;

interface TilingProps {
  game: GameProps;
  side: number;
  /** A tile has been laid. */
  onBegin(): void;
}

function Tiling({ game: { room, play, lineups }, side, onBegin }: TilingProps) {
  const { rows, verdict } = play.sides[side];
  const word = rows.at(-1)!.word!;
  const guards = { side, round: play.round, row: rows.length - 1, word };
  const bare = "-".repeat(word.length);
  const tiles = useDraft(`party.tiles.${Object.values(guards).join(".")}`, bare);
  const letters = useRef<HTMLDivElement>(null);
  const stray = useTapGuard();

  const awaited = (type: "review" | "challenge") =>
    room.pendingOf(type).some((move) => move.side === side && move.word === word);
  const busy = () => awaited("review") || awaited("challenge");
  const focusOn = (place: number) => (letters.current!.children[place] as HTMLElement | undefined)?.focus();

  async function send() {
    if (busy()) return;
    await room.send({ type: "review", tiles: tiles.value, ...guards });
    // After a correction the same word may come back to the same row.
    tiles.value = bare;
  }

  useEnter(() => orToast(send()));

  useLayoutEffect(() => {
    // Take the focus only from the desk or from nowhere in particular: never from the chat.
    const focused = document.activeElement;
    if (focused?.contains(letters.current) || focused?.matches(":disabled, .party-desk *")) {
      letters.current!.querySelector("button")!.focus({ preventScroll: true });
    }
  }, [verdict?.stands]);

  function lay(place: number, tile: string) {
    if (busy()) return;
    tiles.value = tiles.value.slice(0, place) + tile + tiles.value.slice(place + 1);
    onBegin();
  }

  function onKey(event: KeyboardEvent, place: number) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const tile = TILE_KEYS[lettersOf(event) || event.key];
    if (tile) {
      lay(place, tile);
      focusOn(place + 1);
    } else if (event.key in STEP_KEYS) {
      focusOn(place + STEP_KEYS[event.key]);
    } else if (event.key === "Enter") {
      if (!event.repeat && !stray(event)) orToast(send());
    } else return;
    event.preventDefault();
  }

  return (
    <>
      <div ref={letters} class="party-word" role="group" aria-label={t("desk.guess", { word, who: lineups[side] })}>
        {[...word].map((letter, place) => (
          <button
            key={place}
            type="button"
            aria-label={cellName(letter, tiles.value[place])}
            aria-describedby="party-review-keys"
            onClick={(event) => stray(event) || lay(place, NEXT_TILE[tiles.value[place]])}
            onKeyDown={(event) => onKey(event, place)}
          >
            <Cell letter={letter} tile={tiles.value[place]} />
          </button>
        ))}
      </div>
      <div class="cluster">
        <Button
          icon="flag"
          small
          disabled={verdict?.stands}
          pending={awaited("challenge")}
          onClick={() => busy() || room.send({ type: "challenge", ...guards })}
        >
          {t("desk.challenge")}
        </Button>
        <Button kind="primary" small icon="check" pending={awaited("review")} onClick={send}>{t("desk.send")}</Button>
      </div>
      <p id="party-review-keys" class="hint party-review-keys">
        {rich("desk.keys", { green: keyCap("G"), yellow: keyCap("Y"), none: keyCap("N"), key: keyCap })}
      </p>
    </>
  );
}
