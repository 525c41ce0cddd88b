import { useSignal } from "@preact/signals";
import { GAME_NAMES } from "../../games/registry.ts";
import { api } from "../../net/api.ts";
import { Refusal } from "../../net/refusal.ts";
import { Button } from "../../ui/Button.tsx";
import { TextField } from "../../ui/fields.tsx";
import { useSubmission } from "../hooks.ts";
import { Page } from "../Page.tsx";
import { navigate, roomPath } from "../router.ts";
import { GameCard } from "./GameCard.tsx";
import { readInvitation } from "./invitation.ts";
import { MyRooms } from "./MyRooms.tsx";

export function Home() {
  return (
    <Page wide>
      <div class="home">
        <section class="hero">
          <div class="doors" aria-hidden="true" translate={false}>
            {[..."HELLO"].map((letter, index) => <span key={index} class={`hue-${index}`}>{letter}</span>)}
          </div>
          <h1>Five letters, good company.</h1>
          <p>Two word games for friends, on the phones in your pockets. No accounts, nothing to install.</p>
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
    if (!typed) throw new Refusal("bad_room_name", "Type the room’s name: whoever made it can see it");
    // Such a name would not survive as one part of an address.
    if (/[./\\]/.test(typed)) throw new Refusal("bad_room_name", "That is neither a room’s name nor a link to one");
    navigate(roomPath((await api.room(typed)).room) + fragment);
  }

  return (
    <form onSubmit={onSubmit(join)}>
      <TextField
        label="Join your friends"
        placeholder="Room name or link"
        autocapitalize="none"
        text={name}
        problem={refusal?.message}
        action={<Button type="submit" pending={busy}>Join</Button>}
      />
    </form>
  );
}
