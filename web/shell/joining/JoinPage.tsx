import { gameClient } from "../../games/registry.ts";
import { claimIn, type KeptSeat } from "../../net/seats.ts";
import type { RoomView } from "../../protocol.ts";
import { Button } from "../../ui/Button.tsx";
import { everyone, Name } from "../../ui/Name.tsx";
import { GameArt } from "../home/GameCard.tsx";
import { t } from "../messages.ts";
import { OtherLanguage } from "../OtherLanguage.tsx";
import { Page } from "../Page.tsx";
import { Verbatim } from "../Verbatim.tsx";
import { JoinForm } from "./JoinForm.tsx";

const MOST_NAMED = 8;

interface JoinPageProps {
  name: string;
  /** Missing when the room is locked, and so shows nothing of itself. */
  view?: RoomView;
  onSeat(seat: KeptSeat): void;
  onWatch?(): void;
}

export function JoinPage({ name, view, onSeat, onWatch }: JoinPageProps) {
  const people = view ? everyone(view) : [];
  return (
    <Page title={t("join.title", { room: { name } })} game={view?.game}>
      <div class="card game-card join-card">
        {view && <GameArt game={view.game} />}
        <div class="stack">
          <div>
            <p class="eyebrow">
              {view && <OtherLanguage code={view.language.code} />}
              {view ? t("join.invitation", { title: gameClient(view.game).title }) : t("join.locked")}
            </p>
            <h1>
              <Verbatim>{view?.room ?? name}</Verbatim>
            </h1>
          </div>
          {!view && !claimIn(name) && <p>{t("join.locked.hint")}</p>}
          {people.length > 0 && (
            <ul class="plain-list cluster join-people" aria-label={t("join.people")}>
              {people.slice(0, MOST_NAMED).map((person) => (
                <li key={person.seat}>
                  <Name of={person} />
                </li>
              ))}
              {people.length > MOST_NAMED && (
                <li class="muted">{t("join.more", { count: people.length - MOST_NAMED })}</li>
              )}
            </ul>
          )}
          <JoinForm room={name} view={view} onSeat={onSeat}>
            {onWatch && <Button kind="quiet" small onClick={onWatch}>{t("join.watch")}</Button>}
          </JoinForm>
        </div>
      </div>
    </Page>
  );
}
