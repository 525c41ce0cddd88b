import type { ComponentChildren } from "preact";
import { useSignal } from "@preact/signals";
import { api } from "../../net/api.ts";
import { codeOf, Refusal } from "../../net/refusal.ts";
import { claimIn, keepClaim, type KeptSeat } from "../../net/seats.ts";
import type { RoomView, SeatGranted } from "../../protocol.ts";
import { Button } from "../../ui/Button.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Name, personAt } from "../../ui/Name.tsx";
import { useSubmission } from "../hooks.ts";
import { myName } from "../my-name.ts";
import { type ClaimOutcome, ClaimWait } from "./ClaimWait.tsx";

const REFUSED = "The table did not let you in, or did not answer in time. Try again, or use your rejoin code.";

interface JoinFormProps {
  room: string;
  view?: RoomView;
  onSeat(seat: KeptSeat): void;
  children?: ComponentChildren;
}

/** Takes a new seat, or gets an old one back by its code or by the table's approval. */
export function JoinForm({ room, view, onSeat, children }: JoinFormProps) {
  const name = useSignal(view?.you ? "" : myName.value);
  const code = useSignal("");
  const returning = useSignal(false);
  const claim = claimIn(room);
  const { onSubmit, run, busy, refusal, problem } = useSubmission();
  const rejoining = returning.value || !view;
  const codeProblem = problem("bad_rejoin_code");
  const claimProblem = problem("no_approval");

  function seated({ room, seat, token }: SeatGranted, noticedAt?: number) {
    myName.value = name.value.trim();
    onSeat({ room, seat, token, name: myName.value, noticedAt });
  }

  async function join() {
    const rejoin_code = code.value.trim() || null;
    try {
      const granted = await api.takeSeat(room, { name: name.value, next_game: true, rejoin_code });
      seated(granted, rejoin_code ? undefined : 0);
    } catch (error) {
      if (codeOf(error) === "name_taken") returning.value = true;
      throw error;
    }
  }

  async function askTheTable() {
    keepClaim(room, { ...await api.claimSeat(room, name.value), name: name.value.trim() });
  }

  function claimEnded(outcome: ClaimOutcome) {
    keepClaim(room, null);
    name.value = claim!.name;
    returning.value = true;
    if (outcome === "approved") seated(claim!);
    if (outcome === "refused") run(() => Promise.reject(new Refusal("no_approval", REFUSED)));
  }

  if (claim) return <ClaimWait claim={claim} onEnd={claimEnded} />;
  return (
    <form class="stack" onSubmit={onSubmit(join)}>
      {view?.you && (
        <p>
          This tab gets a second seat. <Name plain of={personAt(view, view.you)} />{" "}
          keeps the first, and is still dealt in.
        </p>
      )}
      <TextField
        label="Your name"
        autocomplete="nickname"
        autofocus
        text={name}
        problem={!codeProblem && !claimProblem && refusal?.message}
        hint={!rejoining && view.status === "playing" &&
          "You will watch this game, and play in the next if it has a free place."}
      />
      {rejoining && (
        <TextField
          label="Rejoin code"
          hint="Only if that seat is yours. Your other device shows the code in its menu."
          autocapitalize="characters"
          text={code}
          problem={codeProblem}
        />
      )}
      <Button type="submit" kind="primary" pending={busy}>{code.value.trim() ? "Get my seat back" : "Join"}</Button>
      {rejoining && (
        <Button onClick={() => run(askTheTable)}>
          No code? Ask the table
        </Button>
      )}
      {claimProblem && <p class="problem" role="alert">{claimProblem}</p>}
      <div class="cluster centred">
        {!rejoining && <Button kind="quiet" small onClick={() => returning.value = true}>I have a seat</Button>}
        {children}
      </div>
    </form>
  );
}
