import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { openSheets, toast } from "../../../ui/announce.tsx";
import { Button } from "../../../ui/Button.tsx";
import { media } from "../../../ui/media.ts";
import { Sheet } from "../../../ui/Sheet.tsx";
import { chime } from "../../../ui/sound.ts";
import { useHeightVariable } from "../../height.ts";
import { type InRoom, isAwaited, isSlow } from "../in-room.ts";
import { t } from "../messages.ts";
import { NextGame, WhileWaiting } from "../on-demand.ts";
import type { Opens } from "../sheet-names.ts";
import { Banner, type BannerItem } from "./Banner.tsx";
import { claimBanners } from "./claims.tsx";
import { connectionBanners } from "./connection.tsx";
import { doorBanners } from "./door.tsx";
import { useSeatBanners } from "./seat.tsx";
import { myStandInBanners, useOverdueBanners } from "./stand-ins.tsx";

const tall = media("(min-height: 48em)");

/** The banners above the game. Only one or two show at once, to leave room for the keyboard. */
export function Banners({ room, view, open }: InRoom & Opens) {
  const section = useRef<HTMLElement>(null);
  const rung = useRef<string[]>([]);
  const rest = [
    ...claimBanners({ room, view }),
    ...doorBanners(view, open),
    ...useSeatBanners({ room, view, open }),
    ...useOverdueBanners({ room, view, open }),
  ];
  const all = [
    ...connectionBanners(room),
    ...myStandInBanners({ room, view }),
    ...rest.filter((banner) => banner.urgent),
    ...rest.filter((banner) => !banner.urgent),
  ];
  const shown = tall.value ? 2 : 1;
  const urgent = all.filter((banner) => banner.urgent).map((banner) => banner.key);
  const waitsOverDays = isSlow(view) && view.players.some(({ seat }) => seat === view.you) &&
    view.status !== "lobby" && !isAwaited(view, view.you);

  useHeightVariable("--banners-height", section);
  useEffect(() => {
    const fresh = urgent.find((key) => !rung.current.includes(key));
    rung.current = urgent;
    if (!fresh) return;
    chime("alert");
    const text = section.current!.querySelector<HTMLElement>(`[data-banner="${fresh}"] p`);
    // A sheet or another banner hides this one, from screen readers too.
    if (text && (openSheets.value.length > 0 || !text.offsetParent)) toast(text.textContent!);
  }, [urgent.join()]);

  return (
    <section class="banners" aria-label={t("banner.title")} ref={section}>
      {all.map((banner, index) => (
        <Banner key={banner.key} banner={banner} hidden={index >= shown}>
          {index === shown - 1 && all.length > shown && <More all={all} hidden={all.length - shown} />}
        </Banner>
      ))}
      {waitsOverDays && all.length < shown && (
        <NextGame view={view}>
          <WhileWaiting room={room} view={view} open={open} />
        </NextGame>
      )}
    </section>
  );
}

function More({ all, hidden }: { all: BannerItem[]; hidden: number }) {
  const showing = useSignal(false);
  return (
    <>
      <Button small aria-label={t("banner.more", { hidden })} onClick={() => showing.value = true}>+{hidden}</Button>
      {showing.value && (
        <Sheet title={t("banner.title")} onClose={() => showing.value = false}>
          <div class="stack">{all.map((banner) => <Banner key={banner.key} banner={banner} />)}</div>
        </Sheet>
      )}
    </>
  );
}
