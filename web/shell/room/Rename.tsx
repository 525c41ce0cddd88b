import { useSignal } from "@preact/signals";
import { Button } from "../../ui/Button.tsx";
import { TextField } from "../../ui/fields.tsx";
import { useSubmission } from "../hooks.ts";
import { myName } from "../my-name.ts";
import { type InRoom, me } from "./place.ts";
import type { Opens } from "./RoomSheet.tsx";

const TAKEN = ". If that seat is yours too, leave the room in the menu, and join again under that name.";

export function Rename({ room, view, open }: InRoom & Opens) {
  const name = useSignal(me(view)!.name);
  const { onSubmit, busy, refusal } = useSubmission();

  async function rename() {
    if (name.value !== me(view)!.name) await room.send({ type: "rename", name: name.value });
    myName.value = me(room.view.value!)!.name;
    open(null);
  }

  return (
    <form class="stack" onSubmit={onSubmit(rename)}>
      <TextField
        label="Your name"
        autocomplete="nickname"
        autofocus
        text={name}
        hint={view.status === "playing"
          ? "You can change it once this game is over."
          : "You keep your seat and your wins."}
        problem={refusal && refusal.message + (refusal.code === "name_taken" ? TAKEN : "")}
      />
      <Button type="submit" kind="primary" pending={busy}>Change my name</Button>
      {!view.locked && <Button kind="quiet" small onClick={() => open("join")}>Add a second player instead</Button>}
    </form>
  );
}
