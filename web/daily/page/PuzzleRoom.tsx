import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { gameClient } from "../../games/registry.ts";
import type { SeatGranted } from "../../protocol.ts";
import { ConnectionLight } from "../../shell/Health.tsx";
import { useHeightVariable } from "../../shell/height.ts";
import { t as shellText } from "../../shell/messages.ts";
import { OtherLanguage } from "../../shell/OtherLanguage.tsx";
import { useTitle } from "../../shell/Page.tsx";
import { useCelebration, useChange } from "../../shell/room/attention.ts";
import { Banner } from "../../shell/room/banners/Banner.tsx";
import { connectionBanners } from "../../shell/room/banners/connection.tsx";
import type { InRoom } from "../../shell/room/in-room.ts";
import { t as roomText } from "../../shell/room/messages.ts";
import { SettingsSheet } from "../../shell/SettingsSheet.tsx";
import { useRoom } from "../../shell/use-room.ts";
import { IconButton } from "../../ui/Button.tsx";
import { useHandsOff } from "../../ui/hands-off.ts";
import { Icon } from "../../ui/Icon.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { dateText } from "../own-date.ts";
import { puzzleOf } from "../puzzles.ts";
import { Ending } from "./Ending.tsx";
import { useIsOver } from "./is-over.ts";
import { t } from "./messages.ts";
import { CannotOpen, Opening } from "./notices.tsx";

/** The seat is not kept with the device's others: the person's key gives it again. */
export function PuzzleRoom({ seat, date }: { seat: SeatGranted; date: string }) {
  const room = useRoom(seat.room, { token: seat.token });
  const [view, ended, state] = [room.view.value, room.ended.value, room.link.state.value];
  if (ended) return <CannotOpen why={t("puzzle.reason", { reason: ended.message })} retry={() => location.reload()} />;
  if (view) return <PuzzleScreen room={room} view={view} date={date} />;
  if (state !== "reconnecting" && state !== "blocked") return <Opening />;
  const why = state === "blocked" ? shellText("opening.blocked") : t("puzzle.offline");
  return <CannotOpen why={why} retry={() => room.link.probe()} />;
}

function PuzzleScreen({ room, view, date }: InRoom & { date: string }) {
  const { Play, Rules } = gameClient(view.game);
  const title = puzzleOf(view.game).title();
  const sheet = useSignal<"rules" | "settings" | null>(null);
  const close = () => sheet.value = null;
  const stage = useRef<HTMLElement>(null);
  const banners = useRef<HTMLElement>(null);
  const playing = view.status === "playing";
  const late = useIsOver(date) && playing;
  const handsOff = useHandsOff(view.status);

  useTitle(title, view.game);
  useCelebration(view);
  useHeightVariable("--banners-height", banners);
  useChange(view.status, () => stage.current!.scrollTo(0, 0));

  return (
    <div class="room puzzle" data-game={view.game}>
      <header class="room-header">
        <a class="icon-button" href="./" aria-label={roomText("header.home")}>
          <Icon name="back" />
        </a>
        <div class="room-title">
          <h1>{title}</h1>
          <p>
            <ConnectionLight room={room} />
            <OtherLanguage code={view.language.code} />
            {t("puzzle.dated", { date: dateText(date), late })}
          </p>
        </div>
        <IconButton icon="help" label={roomText("header.rules")} onClick={() => sheet.value = "rules"} />
        <IconButton icon="settings" label={shellText("settings.title")} onClick={() => sheet.value = "settings"} />
      </header>
      <section class="banners" aria-label={roomText("banner.title")} ref={banners}>
        {connectionBanners(room).map((banner) => <Banner key={banner.key} banner={banner} />)}
      </section>
      <main class="stage" ref={stage} tabIndex={0}>
        {playing
          ? <Play room={room} view={view} play={view.play!} />
          : <Ending room={room} view={view} date={date} handsOff={handsOff} />}
      </main>
      {sheet.value === "settings" && <SettingsSheet onClose={close} />}
      {sheet.value === "rules" && (
        <Sheet title={roomText("sheet.rules", { title: gameClient(view.game).title })} wide onClose={close}>
          <div class="prose">
            <p>
              <b>{puzzleOf(view.game).blurb()}</b>
            </p>
            <Rules />
          </div>
        </Sheet>
      )}
    </div>
  );
}
