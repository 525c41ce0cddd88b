import { useSignal } from "@preact/signals";
import type { PlayerView, RoomView } from "../../protocol.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { classes } from "../../ui/classes.ts";
import { Choice } from "../../ui/fields.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Avatar, everyone, Name, TEAM_NAMES } from "../../ui/Name.tsx";
import { Dots } from "../../ui/Prompt.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { isolate } from "../../ui/text.ts";
import { Verbatim } from "../Verbatim.tsx";
import { Confirm } from "./Confirm.tsx";
import { gameWithout, hasTeams, iManage, type InRoom, isAwaited } from "./place.ts";

function standing(view: RoomView, player: PlayerView): string {
  const playing = view.status === "playing";
  const awaited = isAwaited(view, player.seat);
  const benched = view.bench.includes(player);
  return [
    player.seat === view.you && "you",
    player.seat === view.owner && (view.owner_away ? "acting owner" : "owner"),
    playing && !benched && player.team !== null && hasTeams(view) && TEAM_NAMES[player.team],
    player.bot && (player.left ? `${player.removed ? "removed" : "left"}, so a bot plays` : `${player.level} bot`),
    !player.online && "offline",
    player.stand_in && "a bot stands in",
    benched && (player.sitting_out ? "sitting out" : "plays next game"),
    awaited && (player.bot || player.stand_in ? "thinking" : "to move"),
  ].filter(Boolean).join(" · ");
}

/** Some of the room's people, or all, with the owner's tools for each. */
export function People({ room, view, only = everyone(view) }: InRoom & { only?: PlayerView[] }) {
  return (
    <ul class="plain-list rows">
      {only.map((player) => <Person key={player.seat} room={room} view={view} player={player} />)}
    </ul>
  );
}

function Person({ room, view, player }: InRoom & { player: PlayerView }) {
  const awaited = isAwaited(view, player.seat);
  const manageable = iManage(view) && player.seat !== view.you && !(player.bot && view.status === "playing");
  return (
    <li class={classes("row person", !player.online && "offline", awaited && "awaited")}>
      <Avatar of={player} />
      <span class="row-text">
        <b>
          <Verbatim>{player.name}</Verbatim> {player.seat === view.owner && <Icon name="crown" />}
        </b>
        <small>{standing(view, player)}{awaited && <Dots />}</small>
      </span>
      {manageable && <ManageButton room={room} view={view} player={player} />}
    </li>
  );
}

/** It holds the sheet's state, so that the sheet is forgotten when the right to manage goes. */
function ManageButton(props: InRoom & { player: PlayerView }) {
  const managing = useSignal(false);
  return (
    <>
      <IconButton icon="more" label={`Manage ${isolate(props.player.name)}`} onClick={() => managing.value = true} />
      {managing.value && <Manage {...props} onClose={() => managing.value = false} />}
    </>
  );
}

function Manage({ room, view, player, onClose }: InRoom & { player: PlayerView; onClose: () => void }) {
  const { seat } = player;
  const name = <Name plain of={player} />;
  const playing = view.status === "playing";
  const remove = () => room.send({ type: "remove", seat }).then(onClose);
  return (
    <Sheet title={<Name of={player} />} onClose={onClose}>
      <div class="stack">
        {hasTeams(view) && !playing && (
          <Choice<number | null>
            label="Team"
            value={player.team}
            options={TEAM_NAMES.map((label, team) => [team, label] as const)}
            onChange={(team) => room.send({ type: "join_team", team: team!, seat })}
          />
        )}
        <Button icon="eye" onClick={() => room.send({ type: "sit_out", out: !player.sitting_out, seat }).then(onClose)}>
          {player.sitting_out ? "Put in the next game" : "Sit out the next game"}
        </Button>
        {!player.bot && !view.owner_away && (
          <Confirm
            icon="crown"
            label="Make owner"
            act={() => room.send({ type: "hand_over", seat })}
          >
            {name} will choose the games and manage the room. Only they can hand it back.
          </Confirm>
        )}
        {player.bot
          ? <Button kind="danger" icon="close" onClick={remove}>Remove</Button>
          : seat !== view.owner_away && (
            <Confirm kind="danger" icon="close" label="Remove" act={remove}>
              {name} loses the seat and its rejoin code. {gameWithout(view, player)}{" "}
              {view.locked && "The TV will need a new link."}
            </Confirm>
          )}
      </div>
    </Sheet>
  );
}
