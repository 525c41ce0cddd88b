import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { openSheets, toast } from "../../../ui/announce.tsx";
import { Button } from "../../../ui/Button.tsx";
import { media } from "../../../ui/media.ts";
import { Sheet } from "../../../ui/Sheet.tsx";
import { chime } from "../../../ui/sound.ts";
import type { InRoom } from "../place.ts";
import type { Opens } from "../RoomSheet.tsx";
import { Banner, type News } from "./Banner.tsx";
import { claimNews } from "./claims.tsx";
import { connectionNews } from "./connection.tsx";
import { useSeatNews } from "./seat.tsx";
import { myStandInNews, useOverdueNews } from "./stand-ins.tsx";

const tall = media("(min-height: 48em)");

/** What the room needs to say above the game. Mostly nothing, and never so much that the keys lose their place. */
export function Banners({ room, view, open }: InRoom & Opens) {
  const section = useRef<HTMLElement>(null);
  const rung = useRef<string[]>([]);
  const rest = [
    ...claimNews({ room, view }),
    ...useSeatNews({ room, view, open }),
    ...useOverdueNews({ room, view, open }),
  ];
  const all = [
    ...connectionNews(room),
    ...myStandInNews({ room, view }),
    ...rest.filter((news) => news.urgent),
    ...rest.filter((news) => !news.urgent),
  ];
  const shown = tall.value ? 2 : 1;
  const urgent = all.filter((news) => news.urgent).map((news) => news.key);

  useEffect(() => {
    const fresh = urgent.find((key) => !rung.current.includes(key));
    rung.current = urgent;
    if (!fresh) return;
    chime("alert");
    const text = section.current!.querySelector<HTMLElement>(`[data-news="${fresh}"] p`);
    // A sheet or another banner hides this one, from screen readers too.
    if (text && (openSheets.value.length > 0 || !text.offsetParent)) toast(text.textContent!);
  }, [urgent.join()]);

  return (
    <section class="banners" aria-label="Notices" ref={section}>
      {all.map((news, index) => (
        <Banner key={news.key} news={news} hidden={index >= shown}>
          {index === shown - 1 && all.length > shown && <More all={all} hidden={all.length - shown} />}
        </Banner>
      ))}
    </section>
  );
}

function More({ all, hidden }: { all: News[]; hidden: number }) {
  const showing = useSignal(false);
  return (
    <>
      <Button small aria-label={`+${hidden} more`} onClick={() => showing.value = true}>+{hidden}</Button>
      {showing.value && (
        <Sheet title="Notices" onClose={() => showing.value = false}>
          <div class="stack">{all.map((news) => <Banner key={news.key} news={news} />)}</div>
        </Sheet>
      )}
    </>
  );
}
