import { render } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { GamePage } from "./review/index.tsx";
import { GAME_NAMES } from "./games/registry.ts";
import { RoomPage } from "./shell/joining/RoomPage.tsx";
import { Home } from "./shell/home/Home.tsx";
import { Notice } from "./shell/Page.tsx";
import { CreditsPage, RulesPage } from "./shell/reading.tsx";
import { route } from "./shell/router.ts";
import { TvPage } from "./shell/tv/TvPage.tsx";
import { Messages } from "./ui/announce.tsx";
import { Button } from "./ui/Button.tsx";

function Screen() {
  const [section, name, rest] = route.value;
  const game = GAME_NAMES.find((known) => known === name);
  if (!section) return <Home />;
  if (section === "credits" && !name) return <CreditsPage />;
  if (section === "r" && rest === "tv") return <TvPage key={name} name={name} />;
  if (name && !rest) {
    if (section === "r") return <RoomPage key={name} name={name} />;
    if (section === "g") return <GamePage key={name} id={name} />;
    if (section === "rules" && game) return <RulesPage key={game} game={game} />;
  }
  return (
    <Notice title="Nothing behind this door">
      <p>Wordroom has no page at this address.</p>
      <a class="button primary" href="./">Go to the home page</a>
    </Notice>
  );
}

function App() {
  const [error] = useErrorBoundary((thrown) => console.error(thrown));
  if (!error) return <Screen />;
  return (
    <Notice title="This page has tripped up">
      <p>Your seat and every move so far are safe on the server.</p>
      <Button kind="primary" onClick={() => location.reload()}>Reload</Button>
    </Notice>
  );
}

render([<App key="app" />, <Messages key="messages" />], document.body);
