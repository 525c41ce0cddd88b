import { toast } from "../../ui/announce.tsx";
import { Button } from "../../ui/Button.tsx";
import { when } from "../when.ts";
import type { InRoom } from "./place.ts";
import type { Opens } from "./RoomSheet.tsx";

export function Devices({ room, view, open }: InRoom & Opens) {
  async function signOut() {
    await room.send({ type: "sign_out_others" });
    open(null);
    toast("Only this device has your seat now, and your rejoin code is new");
  }

  return (
    <div class="stack">
      {view.sign_ins.length === 0 ? <p>No other device has your seat.</p> : (
        <>
          <p>Besides the first device, your seat was opened:</p>
          <ul class="plain-list rows">
            {view.sign_ins.map(({ at, approved }, index) => (
              <li key={index} class="row">
                <span class="row-text">
                  {when(at)}
                  <small>{approved ? "Let in by the table’s vote" : "With your rejoin code"}</small>
                </span>
              </li>
            ))}
          </ul>
        </>
      )}
      <p class="hint">Signing out keeps your seat on this device alone, and changes your rejoin code.</p>
      <Button kind="danger" icon="leave" onClick={signOut}>Sign out other devices</Button>
    </div>
  );
}
