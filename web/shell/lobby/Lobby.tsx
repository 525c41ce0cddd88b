import { RoomClub } from "../../daily/RoomClub.tsx";
import { GAME_NAMES, gameClient } from "../../games/registry.ts";
import type { GameName, PlayView, RoomView } from "../../protocol.ts";
import { Button } from "../../ui/Button.tsx";
import { classes } from "../../ui/classes.ts";
import { Choice } from "../../ui/fields.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { personAt } from "../../ui/Name.tsx";
import { GameFacts } from "../home/GameCard.tsx";
import { iManage, type InRoom, iOwn } from "../room/in-room.ts";
import { hasLastResult } from "../room/last-result.ts";
import { SettingsSummary, Standings } from "../room/on-demand.ts";
import type { Opens } from "../room/sheet-names.ts";
import { isSetAsUsual } from "../room/usual-settings.ts";
import { Invite } from "./Invite.tsx";
import { rich, t } from "./messages.ts";
import { Roster } from "./Roster.tsx";
import { Start } from "./Start.tsx";
import { WordListRow } from "./WordListRow.tsx";

/** A game for one is started from the home page, and is no choice for a room of friends. */
function gamesFor({ game: chosen }: RoomView): GameName[] {
  return GAME_NAMES.filter((game) => game === chosen || !gameClient(game).solo);
}

/** Between games: the last one's result, if there is one, and then all that sets up the next. */
export function Lobby({ room, view, open, handsOff }: InRoom & Opens & { handsOff: boolean }) {
  const finished = view.status === "finished";
  return (
    <div class={classes("lobby", finished && handsOff && "hands-off")}>
      <div class="lobby-body">
        {finished && <FinalResult room={room} view={view} />}
        <div class="stack roomy">
          {hasLastResult(room, view) && (
            <Button icon="flag" onClick={() => open("result")}>{t("lobby.lastResult")}</Button>
          )}
          {finished && <StandingsCard room={room} view={view} />}
          <section class="card" aria-label={t("lobby.invite")}>
            <Invite view={view} />
            {!isSetAsUsual(view.settings) && <SettingsSummary view={view} />}
            <div class="cluster lobby-links">
              <Button kind="quiet" small icon="tv" onClick={() => open("tv")}>{t("lobby.tv")}</Button>
              {iManage(view) && (
                <Button
                  kind="quiet"
                  small
                  icon="lock"
                  pending={room.pendingOf("lock").length > 0}
                  onClick={() => room.send({ type: "lock", locked: !view.locked })}
                >
                  {view.locked ? t("lobby.unlock") : t("lobby.lock")}
                </Button>
              )}
              {iManage(view) && (
                <Button kind="quiet" small icon="settings" onClick={() => open("roomSettings")}>
                  {t("lobby.settings")}
                </Button>
              )}
            </div>
          </section>
          <Roster room={room} view={view} open={open} />
          <RoomClub view={view} />
        </div>
        <div class="stack roomy">
          <NextGame room={room} view={view} open={open} />
          {!finished && room.history.value.length > 0 && <StandingsCard room={room} view={view} />}
        </div>
      </div>
      <div class="start-bar">
        {finished && <a class="button" href={`g/${view.game_id}`}>{t("lobby.replay")}</a>}
        <Start room={room} view={view} open={open} />
      </div>
    </div>
  );
}

function FinalResult({ room, view }: InRoom) {
  const { Result } = gameClient(view.game);
  return (
    <div class="finale stack roomy">
      <Result room={room} view={view} play={view.play!} />
      {iOwn(view) && (
        <div class="cluster centred">
          {gamesFor(view).filter((game) => game !== view.game).map((game) => (
            <Button
              key={game}
              onClick={() => room.send({ type: "configure", game })}
            >
              {t("lobby.switch", { title: gameClient(game).title })}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}

function StandingsCard({ room, view }: InRoom) {
  return (
    <section class="card stack" aria-labelledby="evening">
      <h2 id="evening">{t("standings.title")}</h2>
      <Standings room={room} view={view} />
    </section>
  );
}

function NextGame({ room, view, open }: InRoom & Opens) {
  const { title, blurb, Options } = gameClient(view.game);
  const owner = iOwn(view);
  return (
    <section class="card stack roomy" aria-labelledby="next-game">
      <div class="stack">
        <div class="card-heading">
          <h2 id="next-game">{owner ? t("lobby.theGame") : title}</h2>
          <Button kind="quiet" small onClick={() => open("rules")}>{t("lobby.rules")}</Button>
        </div>
        {owner && (
          <Choice
            label={<span class="sr-only">{t("lobby.game")}</span>}
            value={view.game}
            options={gamesFor(view).map((game) => [game, gameClient(game).title] as const)}
            onChange={(game) => room.send({ type: "configure", game })}
          />
        )}
        <p>{blurb}</p>
        <GameFacts game={view.game} />
      </div>
      <hr />
      {owner && view.caretaker && (
        <p class="hint">
          <Icon name="crown" /> {rich("lobby.caretaker", { who: personAt(view, view.owner_away!) })}
        </p>
      )}
      {!owner && view.owner && (
        <p class="hint">
          <Icon name="crown" /> {rich("lobby.ownerChooses", { who: personAt(view, view.owner) })}
        </p>
      )}
      <Options
        room={room}
        view={view}
        options={view.options as unknown as PlayView["options"]}
        disabled={!owner}
        roomList={<WordListRow room={room} view={view} open={open} />}
        change={(options) => room.send({ type: "configure", options })}
      />
    </section>
  );
}
