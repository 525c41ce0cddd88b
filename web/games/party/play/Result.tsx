import { useEffect } from "preact/hooks";
import type { ScreenProps } from "../../game.ts";
import type { PartyView } from "../../../protocol.ts";
import { announce } from "../../../ui/announce.tsx";
import { announceNews, readOut } from "./announcements.ts";
import { Boards } from "./Boards.tsx";
import { Reveal } from "./Reveal.tsx";
import { tableOf } from "./sides.tsx";
import { Standings } from "./Standings.tsx";
import { headline, Winners } from "./Winners.tsx";

export function Result(props: ScreenProps<PartyView>) {
  const table = tableOf(props);
  useEffect(() => {
    announceNews(table);
    readOut(`The word was ${props.play.secret}`);
    announce(headline(table));
  }, []);
  return (
    <div class="party-result">
      <Reveal {...table} />
      <div class="party-later">
        <Winners {...table} />
        <Standings {...table} />
      </div>
      <div class="party-later">
        <Boards table={table} />
      </div>
    </div>
  );
}
