import { gameClient } from "../../games/registry.ts";
import { api } from "../../net/api.ts";
import { useFetched } from "../../net/fetched.ts";
import type { GameName } from "../../protocol.ts";
import { Dots } from "../../ui/Prompt.tsx";
import { GameFacts, StartButtons } from "../home/GameCard.tsx";
import { Page } from "../Page.tsx";
import { t } from "./messages.ts";

export function GameRules({ game }: { game: GameName }) {
  const { Rules, solo } = gameClient(game);
  if (solo) return <Rules />;
  return (
    <>
      <Rules />
      <h2>{t("rules.seat")}</h2>
      <p>
        {t("rules.seat.text")}
      </p>
    </>
  );
}

export function RulesPage({ game }: { game: GameName }) {
  const { title } = gameClient(game);
  return (
    <Page title={t("rules.title", { title })} game={game}>
      <div class="stack roomy">
        <h1>{t("rules.title", { title })}</h1>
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
  const words = useFetched("credits", api.credits, { keepTrying: true }).answer;
  const libraries = useFetched("licences", licences, { keepTrying: true }).answer;
  const server = useFetched("server", api.server, { keepTrying: true }).answer;
  return (
    <Page title={t("credits.title")}>
      <article class="card prose reading">
        <h1>{t("credits.title")}</h1>
        <p>{t("credits.licence", { version: server?.version ?? "" })}</p>
        <p>
          {t("credits.tradeMarks")}
        </p>
        <h2>{t("credits.words")}</h2>
        <pre>{words?.notices ?? <Dots />}</pre>
        <h2>{t("credits.libraries")}</h2>
        <details>
          <summary>{t("credits.licences")}</summary>
          <pre>{libraries ?? <Dots />}</pre>
        </details>
      </article>
    </Page>
  );
}
