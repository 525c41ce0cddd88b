import type { ComponentChildren } from "preact";
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { api } from "../../net/api.ts";
import { codeOf, Refusal } from "../../net/refusal.ts";
import type { KeptSeat } from "../../net/seats.ts";
import type { ClaimMade, RoomView, SeatGranted } from "../../protocol.ts";
import { Button } from "../../ui/Button.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Dots } from "../../ui/Prompt.tsx";
import { useSubmission } from "../hooks.ts";
import { myName } from "../my-name.ts";

const POLL_MS = 1000;
const REFUSED = "The table did not let you in. Try again, or use your rejoin code.";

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
  const claim = useSignal<ClaimMade | null>(null);
  const { onSubmit, run, busy, refusal, problem } = useSubmission();
  const rejoining = returning.value || !view;
  const codeProblem = problem("bad_rejoin_code");
  const claimProblem = problem("no_approval");

  function seated({ room, seat, token }: SeatGranted) {
    myName.value = name.value.trim();
    onSeat({ room, seat, token, name: myName.value });
  }

  async function join() {
    const rejoin_code = code.value.trim() || null;
    try {
      seated(await api.takeSeat(room, { name: name.value, next_game: true, rejoin_code }));
    } catch (error) {
      if (codeOf(error) === "name_taken") returning.value = true;
      throw error;
    }
  }

  function settled(approved: boolean) {
    if (approved) return seated(claim.value!);
    claim.value = null;
    run(() => Promise.reject(new Refusal("no_approval", REFUSED)));
  }

  if (claim.value) return <ClaimWait claim={claim.value} onSettled={settled} onCancel={() => claim.value = null} />;
  return (
    <form class="stack" onSubmit={onSubmit(join)}>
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
      <Button type="submit" kind="primary" aria-busy={busy}>{code.value.trim() ? "Get my seat back" : "Join"}</Button>
      {rejoining && (
        <Button onClick={() => run(async () => claim.value = await api.claimSeat(room, name.value))}>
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

interface ClaimWaitProps {
  claim: ClaimMade;
  onSettled(approved: boolean): void;
  onCancel(): void;
}

function ClaimWait({ claim, onSettled, onCancel }: ClaimWaitProps) {
  useEffect(() => {
    let waiting = true;
    const timer = setInterval(async () => {
      const progress = await api.claimProgress(claim.room, claim.token).catch(() => null);
      if (waiting && progress && progress.status !== "waiting") onSettled(progress.status === "approved");
    }, POLL_MS);
    return () => {
      waiting = false;
      clearInterval(timer);
    };
  }, []);
  return (
    <div class="stack centred" role="status">
      <p>Tell the others this number, so they know it is you.</p>
      <p class="code">{claim.claim}</p>
      <p class="muted">
        Waiting for their vote<Dots />
      </p>
      <Button kind="quiet" small onClick={onCancel}>Use my rejoin code instead</Button>
    </div>
  );
}
