import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { lazy } from "../../loading/lazy.tsx";
import { Part } from "../../loading/part.ts";
import { api } from "../../net/api.ts";
import { codeOf, Refusal } from "../../net/refusal.ts";
import { claimIn, keepClaim, type KeptSeat } from "../../net/seats.ts";
import type { RoomView, SeatGranted } from "../../protocol.ts";
import { Button } from "../../ui/Button.tsx";
import { TextField } from "../../ui/fields.tsx";
import { personAt } from "../../ui/Name.tsx";
import type { ClaimOutcome } from "../claim/index.tsx";
import { rich, t } from "../messages.ts";
import { myName } from "../my-name.ts";
import { useSubmission } from "../use-submission.ts";

const ClaimWait = lazy(new Part("shell/claim", () => import("../claim/index.tsx")), (part) => part.ClaimWait);

interface JoinFormProps {
  room: string;
  view?: RoomView;
  onSeat(seat: KeptSeat): void;
  children?: ComponentChildren;
}

/** Takes a new seat, or gets an old one back by its code or by the players' vote. */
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
    const second = Boolean(view?.you && view.you !== seat);
    if (!second) myName.value = name.value.trim();
    onSeat({ room, seat, token, name: name.value.trim(), noticedAt, second });
  }

  async function join() {
    const rejoin_code = code.value.trim() || null;
    try {
      const granted = await api.takeSeat(room, { name: name.value, next_game: true, knock: true, rejoin_code });
      if (granted.at_door) keepClaim(room, { ...granted, name: name.value.trim() });
      else seated(granted, rejoin_code ? undefined : 0);
    } catch (error) {
      if (codeOf(error) === "name_taken") returning.value = true;
      throw error;
    }
  }

  async function askPlayers() {
    keepClaim(room, { ...await api.claimSeat(room, name.value), name: name.value.trim() });
  }

  function claimEnded(outcome: ClaimOutcome) {
    keepClaim(room, null);
    name.value = claim!.name;
    const knocked = claim!.at_door;
    returning.value = !knocked;
    if (outcome === "approved") seated(claim!, knocked ? 0 : undefined);
    if (outcome !== "refused") return;
    run(() => Promise.reject(new Refusal("no_approval", knocked ? t("join.notLetIn") : t("join.refused"))));
  }

  if (claim) return <ClaimWait claim={claim} onEnd={claimEnded} />;
  return (
    <form class="stack" onSubmit={onSubmit(join)}>
      {view?.you && (
        <p>
          {rich("join.secondSeat", { who: personAt(view, view.you) })}
        </p>
      )}
      <TextField
        label={t("join.name")}
        autocomplete="nickname"
        autofocus
        text={name}
        problem={!codeProblem && !claimProblem && refusal?.message}
        hint={!rejoining && view.status === "playing" &&
          t("join.nextGame")}
      />
      {rejoining && (
        <TextField
          label={t("join.code")}
          hint={t("join.code.hint")}
          autocapitalize="characters"
          text={code}
          problem={codeProblem}
        />
      )}
      <Button type="submit" kind="primary" pending={busy}>
        {code.value.trim() ? t("join.rejoin") : t("join.submit")}
      </Button>
      {rejoining && (
        <Button onClick={() => run(askPlayers)}>
          {t("join.ask")}
        </Button>
      )}
      {claimProblem && <p class="problem" role="alert">{claimProblem}</p>}
      <div class="cluster centred">
        {!rejoining && <Button kind="quiet" small onClick={() => returning.value = true}>{t("join.haveSeat")}</Button>}
        {children}
      </div>
    </form>
  );
}
