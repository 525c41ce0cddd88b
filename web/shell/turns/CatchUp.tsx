import { useSignal, useSignalEffect } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { gameClient } from "../../games/registry.ts";
import type { Missed, PastGame } from "../../protocol.ts";
import { Button } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { pageVisible } from "../../ui/media.ts";
import { Sheet } from "../../ui/Sheet.tsx";
import type { InRoom } from "../room/in-room.ts";
import { rich, t } from "./messages.ts";

/** Shows what happened while the player was away. What happens before their eyes is only marked as seen. */
export function CatchUp({ room, view }: InRoom) {
  const { missed, game_number } = view;
  const wasAway = useSignal(true);
  const told = useSignal("");
  const news = JSON.stringify([game_number, view.status, missed?.count, missed?.games]);
  const looking = pageVisible.value && room.link.state.value === "live";
  const unseen = missed && told.value !== news ? missed : null;

  function markSeen() {
    told.value = news;
    wasAway.value = false;
    const seen = { game_number, count: missed!.count, ended: view.status !== "playing" };
    // If it is refused, the news is only shown once more.
    room.send({ type: "catch_up", ...seen }).catch(() => {});
  }

  useSignalEffect(() => {
    if (!pageVisible.value || room.link.state.value !== "live") wasAway.value = true;
  });
  useEffect(() => {
    if (!looking) return;
    if (!unseen) wasAway.value = false;
    else if (!wasAway.value) markSeen();
  }, [looking, news]);

  if (!unseen || !wasAway.value || !pageVisible.value) return null;
  return <Away room={room} view={view} missed={unseen} onSeen={markSeen} />;
}

function Away({ room, view, missed, onSeen }: InRoom & { missed: Missed; onSeen(): void }) {
  const { WhileAway } = gameClient(view.game);
  // The latest game's result is on the screen already.
  const numbers = missed.games.filter((number) => number !== view.game_number || view.status !== "finished");
  const games = room.history.value.filter(({ game_number }) => numbers.includes(game_number));

  function show(news: ComponentChildren) {
    if (games.length < numbers.length && room.history.value.length === 0) return null;
    if (!news && games.length === 0) return <NothingToShow key={missed.count} onSeen={onSeen} />;
    return (
      <Sheet title={t("missed.title")} onClose={onSeen} wide>
        <div class="stack roomy" data-game={view.game}>
          {games.length > 0 && <ul class="plain-list rows">{games.map(gameRow)}</ul>}
          {news}
          <Button kind="primary" onClick={onSeen}>{t("missed.done")}</Button>
        </div>
      </Sheet>
    );
  }

  if (!view.play || missed.seen >= missed.count) return show(null);
  return <WhileAway room={room} view={view} play={view.play} missed={missed} show={show} />;
}

function NothingToShow({ onSeen }: { onSeen(): void }) {
  useEffect(onSeen, []);
  return null;
}

function gameRow({ game_id, game_number, game, winners }: PastGame) {
  const who = winners.map((name) => ({ name }));
  return (
    <li key={game_id}>
      <a class="row" href={`g/${game_id}`}>
        <Icon name="flag" />
        <span class="row-text">
          {rich("missed.game", { number: game_number, title: gameClient(game).title, winners: who.length, who })}
        </span>
        <Icon name="next" />
      </a>
    </li>
  );
}
