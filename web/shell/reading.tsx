import { gameClient } from "../games/registry.ts";
import { api } from "../net/api.ts";
import type { GameName } from "../protocol.ts";
import { Dots } from "../ui/Prompt.tsx";
import { GameFacts, StartButtons } from "./home/GameCard.tsx";
import { useLoaded } from "./hooks.ts";
import { Page } from "./Page.tsx";

export function GameRules({ game }: { game: GameName }) {
  const { Rules } = gameClient(game);
  return (
    <>
      <Rules />
      <h2>Your seat</h2>
      <p>
        A name alone never opens a seat, so nobody can peek by typing yours. On another device, give your rejoin code,
        which is in the room’s menu, or ask the table to let you back in.
      </p>
    </>
  );
}

export function RulesPage({ game }: { game: GameName }) {
  const { title } = gameClient(game);
  return (
    <Page title={`How to play ${title}`} game={game}>
      <div class="stack roomy">
        <h1>How to play {title}</h1>
        <GameFacts game={game} />
        <article class="card prose reading">
          <GameRules game={game} />
        </article>
        <StartButtons game={game} />
      </div>
    </Page>
  );
}

async function licences(): Promise<string> {
  return await (await fetch(document.querySelector<HTMLLinkElement>("link[rel=license]")!.href)).text();
}

export function CreditsPage() {
  const words = useLoaded(api.credits);
  const libraries = useLoaded(licences);
  const server = useLoaded(api.server);
  return (
    <Page title="Credits">
      <article class="card prose reading">
        <h1>Credits</h1>
        <p>Wordroom {server?.version} is free software, under the MIT licence.</p>
        <p>
          Word Party follows the rules of Hasbro’s Wordle The Party Game. Wordroom is not affiliated with, or endorsed
          by, Hasbro or The New York Times, whose trade marks those names are.
        </p>
        <h2>Words</h2>
        <pre>{words?.notices ?? <Dots />}</pre>
        <h2>Libraries and typefaces</h2>
        <details>
          <summary>The licences of all that this page is made with</summary>
          <pre>{libraries ?? <Dots />}</pre>
        </details>
      </article>
    </Page>
  );
}
