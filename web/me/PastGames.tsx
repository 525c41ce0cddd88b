import { useSignal } from "@preact/signals";
import { gameClient } from "../games/registry.ts";
import { formatDate } from "../locales/formats.ts";
import type { Day, MyGame, MyHistory } from "../protocol.ts";
import { when } from "../shell/when.ts";
import { Button } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { remember } from "../ui/stored.ts";
import { t } from "./messages.ts";

const FIRST_SHOWN = 5;
const MORE_SHOWN = 20;

interface Past {
  id: string;
  title: string;
  at: number;
  date: string;
  badge: string | false;
  seat?: string;
}

function inRoom({ game_id, game, seat, finished_at, won }: MyGame): Past {
  const { title } = gameClient(game);
  return { id: game_id, title, at: finished_at, date: when(finished_at), badge: won && t("games.won"), seat };
}

function puzzle({ game_id, game, date, solved }: Day): Past {
  const at = new Date(`${date}T00:00`).getTime();
  return {
    id: game_id!,
    title: gameClient(game).puzzle!.title(),
    at,
    date: formatDate(at, { weekday: "short", day: "numeric", month: "short" }),
    badge: Boolean(solved) && t("puzzle.solved"),
  };
}

export function PastGames({ history: { games, days } }: { history: MyHistory }) {
  const shown = useSignal(FIRST_SHOWN);
  const past = [...games.map(inRoom), ...days.filter((day) => day.game_id).map(puzzle)].sort((a, b) => b.at - a.at);
  if (past.length === 0) return <p class="hint">{t("games.none")}</p>;
  return (
    <>
      <ul class="plain-list rows">
        {past.slice(0, shown.value).map(({ id, title, date, badge, seat }) => (
          <li key={id + seat}>
            {/* The game's page opens from this seat's side. */}
            <a class="row" href={`g/${id}`} onClick={() => remember(`reader.${id}`, seat, "sessionStorage")}>
              <span class="row-text">
                {title}
                <small>{date}</small>
              </span>
              {badge && <span class="badge">{badge}</span>}
              <Icon name="next" />
            </a>
          </li>
        ))}
      </ul>
      {past.length > shown.value && (
        <Button kind="quiet" small onClick={() => shown.value += MORE_SHOWN}>{t("games.older")}</Button>
      )}
    </>
  );
}
