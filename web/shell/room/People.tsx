import { useSignal } from "@preact/signals";
import type { PlayerView, RoomView } from "../../protocol.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { classes } from "../../ui/classes.ts";
import { Choice } from "../../ui/fields.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Avatar, everyone, Name, teamName } from "../../ui/Name.tsx";
import { Dots } from "../../ui/Prompt.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { Verbatim } from "../Verbatim.tsx";
import { Confirm } from "./Confirm.tsx";
import {
  A_CROWD,
  gameWithout,
  hasTeams,
  iManage,
  type InRoom,
  isAwaited,
  isMuted,
  isSlow,
  me,
  teamsOf,
} from "./in-room.ts";
import { rich, t } from "./messages.ts";
import { PlayerOrder } from "./on-demand.ts";

/** In a slow room it is usual to be away. */
const looksOffline = (view: RoomView, player: PlayerView) => !player.online && !isSlow(view);

function statusOf(view: RoomView, player: PlayerView): string {
  const playing = view.status === "playing";
  const awaited = isAwaited(view, player.seat);
  const benched = view.bench.includes(player);
  return [
    player.seat === view.you && t("person.you"),
    player.seat === view.owner && (view.owner_away ? t("person.actingOwner") : t("person.owner")),
    playing && !benched && player.team !== null && hasTeams(view) && teamName(player.team),
    player.bot &&
    (player.left ? t("person.gone", { removed: player.removed }) : t("person.bot", { level: player.level })),
    looksOffline(view, player) && t("person.offline"),
    isMuted(view, player.seat) && t("person.muted"),
    player.stand_in && t("person.stoodIn"),
    benched && (player.sitting_out ? t("person.sittingOut") : t("person.playsNext")),
    awaited && (player.bot || player.stand_in ? t("person.thinking") : t("person.toMove")),
  ].filter(Boolean).join(" · ");
}

/** Everyone in the room. In a crowd, the viewer comes first, teammates stand together and a line sums it up. */
export function AllPeople({ room, view }: InRoom) {
  const people = everyone(view);
  if (people.length <= A_CROWD) return <People room={room} view={view} only={people} />;
  const myTeam = me(view)?.team;
  const rank = (player: PlayerView) => {
    if (player.seat === view.you) return -2;
    if (!hasTeams(view) || player.team === null || view.bench.includes(player)) return view.most_teams;
    return player.team === myTeam ? -1 : player.team;
  };
  const offline = people.filter((player) => looksOffline(view, player)).length;
  return (
    <div class="stack">
      <p class="hint">
        {t("people.summary", { count: people.length, offline })} {iManage(view) && t("people.tapHint")}
      </p>
      <People room={room} view={view} only={people.sort((one, other) => rank(one) - rank(other))} />
    </div>
  );
}

/** Some of the room's people, with the owner's tools for each. */
export function People({ room, view, only }: InRoom & { only: PlayerView[] }) {
  return (
    <ul class={classes("plain-list", everyone(view).length > A_CROWD ? "people-crowd" : "rows")}>
      {only.map((player) => <Person key={player.seat} room={room} view={view} player={player} />)}
    </ul>
  );
}

function Person({ room, view, player }: InRoom & { player: PlayerView }) {
  const awaited = isAwaited(view, player.seat);
  const manageable = iManage(view) && player.seat !== view.you &&
    (!player.bot || player.left || view.status !== "playing");
  return (
    <li
      class={classes(
        "row person",
        looksOffline(view, player) && "offline",
        awaited && "awaited",
        player.seat === view.you && "me",
      )}
    >
      <Avatar of={player} />
      <span class="row-text">
        <b>
          <Verbatim>{player.name}</Verbatim> {player.seat === view.owner && <Icon name="crown" />}
        </b>
        <small>{statusOf(view, player)}{awaited && <Dots />}</small>
      </span>
      {manageable && <ManageButton room={room} view={view} player={player} />}
    </li>
  );
}

/** The sheet's state lives here, so that the sheet closes when the viewer stops being the owner. */
function ManageButton(props: InRoom & { player: PlayerView }) {
  const managing = useSignal(false);
  return (
    <>
      <IconButton icon="more" label={t("people.manage", { who: props.player })} onClick={() => managing.value = true} />
      {managing.value && <Manage {...props} onClose={() => managing.value = false} />}
    </>
  );
}

function Manage({ room, view, player, onClose }: InRoom & { player: PlayerView; onClose: () => void }) {
  const { seat } = player;
  const playing = view.status === "playing";
  const remove = () => room.send({ type: "remove", seat }).then(onClose);
  const order = (player.left || !player.bot) && seat !== view.owner_away && (
    <PlayerOrder {...{ room, view, player, onClose }} />
  );
  if (player.left) return <Sheet title={<Name of={player} />} onClose={onClose}>{order}</Sheet>;
  return (
    <Sheet title={<Name of={player} />} onClose={onClose}>
      <div class="stack">
        {order}
        {hasTeams(view) && !playing && (
          <Choice<number | null>
            label={t("people.team")}
            value={player.team}
            options={teamsOf(view).map((team) => [team, teamName(team)] as const)}
            onChange={(team) => room.send({ type: "join_team", team: team!, seat })}
          />
        )}
        <Button icon="eye" onClick={() => room.send({ type: "sit_out", out: !player.sitting_out, seat }).then(onClose)}>
          {player.sitting_out ? t("people.putIn") : t("people.sitOut")}
        </Button>
        {!player.bot && !view.owner_away && (
          <Confirm
            icon="crown"
            action="makeOwner"
            act={() => room.send({ type: "hand_over", seat })}
          >
            {rich("confirm.makeOwner.effect", { who: player })}
          </Confirm>
        )}
        {player.bot
          ? <Button kind="danger" icon="close" onClick={remove}>{t("confirm.remove")}</Button>
          : seat !== view.owner_away && (
            <Confirm kind="danger" icon="close" action="remove" act={remove}>
              {rich("confirm.remove.effect", { who: player })} {gameWithout(view, player)}{" "}
              {view.locked && t("confirm.remove.tvLink")}
            </Confirm>
          )}
      </div>
    </Sheet>
  );
}
