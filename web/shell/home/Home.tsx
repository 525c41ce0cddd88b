import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Today } from "../../daily/Today.tsx";
import { GAME_NAMES } from "../../games/registry.ts";
import { lazy } from "../../loading/lazy.tsx";
import { api } from "../../net/api.ts";
import { Refusal } from "../../net/refusal.ts";
import { Button, orToast } from "../../ui/Button.tsx";
import { TextField } from "../../ui/fields.tsx";
import { t } from "../messages.ts";
import { Page } from "../Page.tsx";
import { fragment, navigate, roomPath, wipeFragment } from "../router.ts";
import { useSubmission } from "../use-submission.ts";
import { turns } from "../turns-part.ts";
import { roomsWithNews } from "../waiting-games.ts";
import { GameCard } from "./GameCard.tsx";
import { readInvitation } from "./invitation.ts";
import { MyRooms } from "./MyRooms.tsx";
import { playNow } from "./play-now.ts";

const YourTurn = lazy(turns, (part) => part.YourTurn);

/** A link to `#play=GAME` presses that game's Play now. */
function followPlayLink(): void {
  const game = GAME_NAMES.find((name) => name === fragment().get("play"));
  if (!game) return;
  wipeFragment();
  orToast(playNow(game));
}

export function Home() {
  useEffect(followPlayLink, []);
  return (
    <Page wide>
      <div class="home">
        {roomsWithNews.value.length > 0 && <YourTurn />}
        <Today />
        <section class="hero">
          <h1>{t("home.heading")}</h1>
          <p>{t("home.blurb")}</p>
        </section>
        <div class="card stack home-join">
          <JoinByName />
          <MyRooms />
        </div>
        {GAME_NAMES.map((game) => <GameCard key={game} game={game} />)}
      </div>
    </Page>
  );
}

function JoinByName() {
  const name = useSignal("");
  const { onSubmit, busy, refusal } = useSubmission();

  async function join() {
    const { room: typed, fragment } = readInvitation(name.value);
    if (!typed) throw new Refusal("bad_room_name", t("home.noRoomName"));
    // Such a name cannot be one segment of a URL.
    if (/[./\\]/.test(typed)) throw new Refusal("bad_room_name", t("home.badRoomName"));
    navigate(roomPath((await api.room(typed)).room) + fragment);
  }

  return (
    <form onSubmit={onSubmit(join)}>
      <TextField
        label={t("home.join")}
        placeholder={t("home.join.placeholder")}
        autocapitalize="none"
        text={name}
        problem={refusal?.message}
        action={<Button type="submit" pending={busy}>{t("join.submit")}</Button>}
      />
    </form>
  );
}
