import { useSignal } from "@preact/signals";
import { gameClient } from "../../games/registry.ts";
import type { GameName } from "../../protocol.ts";
import { Button } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { rich, t } from "../messages.ts";
import { NewRoomSheet } from "./NewRoomSheet.tsx";
import { playNow } from "./play-now.ts";

export function GameCard({ game }: { game: GameName }) {
  const { title, blurb, solo } = gameClient(game);
  if (solo) {
    return (
      <section class="card solo-card" data-game={game} aria-label={title}>
        <GameArt game={game} />
        <div>
          <h2>{title}</h2>
          <p class="hint">{blurb}</p>
        </div>
        <StartButtons game={game} />
      </section>
    );
  }
  return (
    <section class="card game-card" data-game={game} aria-label={title}>
      <GameArt game={game} />
      <div class="stack">
        <h2>{title}</h2>
        <GameFacts game={game} withRules />
        <p>{blurb}</p>
        <StartButtons game={game} />
      </div>
    </section>
  );
}

export function GameArt({ game }: { game: GameName }) {
  const { Art } = gameClient(game);
  return (
    <div class="game-art" aria-hidden="true">
      <Art />
    </div>
  );
}

export function GameFacts({ game, withRules }: { game: GameName; withRules?: boolean }) {
  const { players, duration } = gameClient(game);
  return (
    <p class="game-facts hint">
      <span>
        <Icon name="people" /> {players}
      </span>
      <span>
        <Icon name="clock" /> {duration}
      </span>
      {withRules && <a href={`rules/${game}`}>{t("home.rules")}</a>}
    </p>
  );
}

export function StartButtons({ game }: { game: GameName }) {
  const creating = useSignal(false);
  const { solo } = gameClient(game);
  if (solo) {
    return (
      <div class="start-buttons two-line">
        <Button kind="primary" onClick={() => playNow(game)}>{rich("home.playAlone", { next: solo.upNext() })}</Button>
      </div>
    );
  }
  return (
    <div class="start-buttons two-line">
      <Button kind="primary" onClick={() => creating.value = true}>
        {rich("home.create")}
      </Button>
      <Button onClick={() => playNow(game)}>
        {rich("home.playNow")}
      </Button>
      {creating.value && <NewRoomSheet game={game} onClose={() => creating.value = false} />}
    </div>
  );
}
