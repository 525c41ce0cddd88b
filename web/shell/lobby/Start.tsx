import { gameClient } from "../../games/registry.ts";
import { obstacleText } from "../../net/refusal.ts";
import type { Obstacle, RoomView } from "../../protocol.ts";
import { Button } from "../../ui/Button.tsx";
import { personAt } from "../../ui/Name.tsx";
import { hasTeams, iManage, type InRoom, iOwn, iTrulyOwn } from "../room/in-room.ts";
import type { Opens } from "../room/sheet-names.ts";
import { rich, t } from "./messages.ts";

/** Small enough that everyone has a say. */
const BEST_TEAM_SIZE = 4;

/** The Start button, or what stands in its way and how the owner can mend that. */
export function Start({ room, view, open }: InRoom & Opens) {
  const obstacle = view.cannot_start;
  if (!view.you) {
    return view.locked
      ? <p>{t("start.watching")}</p>
      : <Button kind="primary" onClick={() => open("join")}>{t("start.join")}</Button>;
  }
  if (obstacle) return <Blocked room={room} view={view} open={open} obstacle={obstacle} />;
  if (view.settings.start === "owner" && view.owner && !iOwn(view)) {
    return <p role="status">{rich("start.ownerStarts", { who: personAt(view, view.owner) })}</p>;
  }
  return (
    <Button kind="primary" onClick={() => room.send({ type: "start" })}>
      {view.status === "finished" ? t("start.again") : t("start.start")}
    </Button>
  );
}

/** There are too many players for the game as it is set up, and both ways out are open. */
export function needsRaceOrTeams(view: RoomView): boolean {
  return view.cannot_start?.code === "teams_needed" && gameClient(view.game).race !== undefined;
}

function Blocked({ room, view, open, obstacle }: InRoom & Opens & { obstacle: Obstacle }) {
  const { race } = gameClient(view.game);
  const owner = iOwn(view);
  const tooMany = obstacle.code === "teams_needed" || obstacle.code === "room_full";
  const missing = obstacle.kind === "game.too_few_players" ? Number(obstacle.params.missing) : 0;
  const offerTeams = hasTeams(view)
    ? obstacle.code === "not_enough_players" && !missing && view.players.some((player) => !player.bot) && iManage(view)
    : tooMany && view.most_teams > 0;

  async function splitIntoTeams() {
    await room.send({ type: "configure", options: { teams: true } });
    // A caretaker may not split teams. The server evens them out at the start.
    if (!iManage(view)) return;
    const teams = Math.max(view.fewest_teams, Math.ceil(view.players.length / BEST_TEAM_SIZE));
    await room.send({ type: "split_teams", teams: Math.min(teams, view.most_teams) });
  }

  const playRace = () => room.send({ type: "configure", options: race });
  const addBots = () =>
    Promise.all(Array.from({ length: missing }, () => room.send({ type: "add_bot", level: "normal" })));

  if (needsRaceOrTeams(view)) {
    return (
      <>
        <p role="status" class="start-question">
          {t("start.raceOrTeams", { owner, count: view.players.length })}
        </p>
        {owner && (
          <div class="start-choices two-line">
            <Button kind="primary" onClick={playRace}>
              {rich("start.race")}
            </Button>
            <Button onClick={splitIntoTeams}>{rich("start.inTeams")}</Button>
          </div>
        )}
      </>
    );
  }
  return (
    <>
      <p role="status">{obstacleText(obstacle)}</p>
      {owner && missing > 0 && (
        <Button kind="primary" icon="bot" onClick={addBots}>{t("start.addBots", { missing })}</Button>
      )}
      {owner && tooMany && race && <Button kind="primary" onClick={playRace}>{t("start.raceInstead")}</Button>}
      {owner && offerTeams && <Button kind="primary" onClick={splitIntoTeams}>{t("start.teams")}</Button>}
      {obstacle.kind === "room.list_needed" && iTrulyOwn(view) && (
        <Button
          kind="primary"
          onClick={() => open("words")}
        >
          {t("list.add")}
        </Button>
      )}
    </>
  );
}
