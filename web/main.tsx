import { render } from "preact";
import { useMemo } from "preact/hooks";
import { GamePage } from "./after/index.tsx";
import { gameClient } from "./games.ts";
import { Room } from "./net/room.ts";
import { seatIn } from "./net/seats.ts";
import type { GameName, PlayView } from "./protocol.ts";
import { Notice, Page } from "./shell/Page.tsx";
import { route } from "./shell/router.ts";
import { Messages } from "./ui/announce.tsx";
import { Button, orToast } from "./ui/Button.tsx";
import "./ui/settings.ts";

function RoomPage({ name, tv }: { name: string; tv: boolean }) {
  const room = useMemo(() => new Room(name, { token: tv ? undefined : seatIn(name)?.token }), []);
  const view = room.view.value;
  if (!view) return <Notice title="Opening the room" />;
  const { Play, Result, Options, Stage, title } = gameClient(view.game);
  const screen = view.play && { room, view, play: view.play };
  return (
    <div class={tv ? "tv" : "room"} data-game={view.game}>
      <header class="room-header">
        <h1>{title}</h1>
      </header>
      <main class="stage" tabIndex={0}>
        {screen && tv
          ? <Stage {...screen} />
          : screen && view.status === "playing"
          ? <Play key={view.game_number} {...screen} />
          : (
            <div class="between stack">
              {screen ? <Result {...screen} /> : (
                <Options
                  view={view}
                  options={view.options as unknown as PlayView["options"]}
                  disabled={view.you !== view.owner}
                  change={(options) => orToast(room.send({ type: "configure", options }))}
                />
              )}
              <Button kind="primary" onClick={() => room.send({ type: "start" })}>Start</Button>
            </div>
          )}
      </main>
      {!tv && <aside class="side" />}
    </div>
  );
}

function Screen() {
  const [first, second, third] = route.value;
  if (first === "r") return <RoomPage name={second} tv={third === "tv"} />;
  if (first === "g") return <GamePage id={second} />;
  if (first !== "rules") return <Notice title="Wordroom" />;
  const { Rules, title } = gameClient(second as GameName);
  return (
    <Page title={title} game={second as GameName}>
      <article class="card prose">
        <h1>{title}</h1>
        <Rules />
      </article>
    </Page>
  );
}

render(
  <>
    <Screen />
    <Messages />
  </>,
  document.body,
);
