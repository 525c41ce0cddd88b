import { render } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { puzzleGames } from "./daily/puzzles.ts";
import { GAME_NAMES } from "./games/registry.ts";
import { lazy, Loading } from "./loading/lazy.tsx";
import { Part } from "./loading/part.ts";
import { t } from "./messages.ts";
import { startAsApp } from "./notify/start.ts";
import { RoomPage } from "./shell/joining/RoomPage.tsx";
import { RoomCodeQuestion } from "./shell/home/create-room.ts";
import { Home } from "./shell/home/Home.tsx";
import { Notice } from "./shell/Page.tsx";
import { reading } from "./shell/reading-part.ts";
import { route } from "./shell/router.ts";
import type { Failure } from "./net/fetched.ts";
import { fetchRareRefusalsBy } from "./net/refusal.ts";
import { Messages } from "./ui/announce.tsx";
import { Button } from "./ui/Button.tsx";
// The games share these. They compress better here than as files of their own.
import "./ui/Prose.tsx";
import "./ui/ShortName.tsx";
import "./ui/Teammates.tsx";
import "./ui/word-entry.ts";
import "./ui/WordInput.tsx";

function Opening({ failure }: { failure?: Failure }) {
  return (
    <Notice title={t("opening")}>
      <Loading failure={failure} />
    </Notice>
  );
}

const GamePage = lazy(new Part("review", () => import("./review/index.tsx")), (part) => part.GamePage, Opening);
const PuzzlePage = lazy(
  new Part("daily/page", () => import("./daily/page/index.tsx")),
  (part) => part.PuzzlePage,
  Opening,
);
const TvPage = lazy(new Part("shell/tv", () => import("./shell/tv/index.ts")), (part) => part.TvPage, Opening);
const CreditsPage = lazy(reading, (part) => part.CreditsPage, Opening);
const RulesPage = lazy(reading, (part) => part.RulesPage, Opening);
const me = new Part("me", () => import("./me/index.ts"));
const MePage = lazy(me, (part) => part.MePage, Opening);
const PrivacyPage = lazy(me, (part) => part.PrivacyPage, Opening);
const rareRefusals = new Part("net/rare-refusals", () => import("./net/rare-refusals/index.ts"));
fetchRareRefusalsBy(() => rareRefusals.load());

function Screen() {
  const [section, name, rest] = route.value;
  const game = GAME_NAMES.find((known) => known === name);
  if (!section) return <Home />;
  if (section === "credits" && !name) return <CreditsPage />;
  if (section === "me" && !name) return <MePage />;
  if (section === "privacy" && !name) return <PrivacyPage />;
  if (section === "r" && rest === "tv") return <TvPage key={name} name={name} />;
  if (section === "daily" && game && puzzleGames().includes(game)) {
    return <PuzzlePage key={String(route.value)} game={game} path={route.value.slice(2)} />;
  }
  if (name && !rest) {
    if (section === "r") return <RoomPage key={name} name={name} />;
    if (section === "g") return <GamePage key={name} id={name} />;
    if (section === "rules" && game) return <RulesPage key={game} game={game} />;
  }
  return (
    <Notice title={t("lost.title")}>
      <p>{t("lost.text")}</p>
      <a class="button primary" href="./">{t("lost.home")}</a>
    </Notice>
  );
}

function App() {
  const [error] = useErrorBoundary((thrown) => console.error(thrown));
  if (!error) return <Screen />;
  return (
    <Notice title={t("crash.title")}>
      <p>{t("crash.text")}</p>
      <Button kind="primary" onClick={() => location.reload()}>{t("crash.reload")}</Button>
    </Notice>
  );
}

render([<App key="app" />, <RoomCodeQuestion key="code" />, <Messages key="messages" />], document.body);
startAsApp();
