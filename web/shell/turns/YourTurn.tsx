import { gameClient } from "../../games/registry.ts";
import type { MyRoom } from "../../protocol.ts";
import { Icon } from "../../ui/Icon.tsx";
import { roomsWithNews } from "../waiting-games.ts";
import { when } from "../when.ts";
import { rich, t } from "./messages.ts";
import { linkTo } from "./opening.ts";

export function YourTurn() {
  return (
    <nav class="card your-turn" aria-labelledby="your-turn">
      <h2 id="your-turn">{t("turns.title")}</h2>
      <ul class="plain-list rows">
        {roomsWithNews.value.map((room) => <Row key={room.room + room.seat} of={room} />)}
      </ul>
    </nav>
  );
}

function Row({ of }: { of: MyRoom }) {
  const said = { room: { name: of.room }, title: gameClient(of.game).title };
  const since = of.waiting_since;
  return (
    <li>
      <a class="row" {...linkTo(of)}>
        <Icon name={since === null ? "flag" : "play"} />
        <span class="row-text">
          {since === null ? rich("turns.ended", said) : rich("turns.waiting", { ...said, when: when(since) })}
        </span>
        <Icon name="next" />
      </a>
    </li>
  );
}
