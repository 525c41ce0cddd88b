import { useSignal } from "@preact/signals";
import { Loading } from "../loading/lazy.tsx";
import { useFetched } from "../net/fetched.ts";
import { person } from "../net/person.ts";
import { MyRooms } from "../shell/home/MyRooms.tsx";
import { Page } from "../shell/Page.tsx";
import { Button } from "../ui/Button.tsx";
import { Icon, type IconName } from "../ui/Icon.tsx";
import { loadMe, saveExport, useErasure } from "./actions.ts";
import { Puzzles, Wins } from "./Figures.tsx";
import { rich, t } from "./messages.ts";
import { EnterKey, Move, Offer } from "./moving.tsx";
import { useOfferedKey } from "./offered-key.ts";
import { PastGames } from "./PastGames.tsx";
import { Erase, Rename, SignOut } from "./sheets.tsx";

type SheetName = "rename" | "move" | "enter" | "signOut" | "erase";

export function MePage() {
  const sheet = useSignal<SheetName | null>(null);
  const merges = useSignal(0);
  const offered = useOfferedKey();
  const erasure = useErasure();
  const { answer: history, failure } = useFetched(String(merges.value), loadMe);
  const me = person.value;
  const open = (name: SheetName) => () => sheet.value = name;
  const onClose = () => sheet.value = null;

  function content() {
    if (history === undefined) {
      return (
        <>
          <h1>{t("title")}</h1>
          <Loading failure={failure} />
        </>
      );
    }
    if (!me || !history) {
      return (
        <div class="card stack">
          <h1>{t(`nobody.${erasure ?? "yet"}`)}</h1>
          <p>{t(`nobody.${erasure ?? "yet"}.text`)}</p>
          <div class="start-buttons">
            <a class="button primary" href="./">{t("nobody.play")}</a>
            {erasure !== "erased" && <Button icon="key" onClick={open("enter")}>{t("enter.title")}</Button>}
          </div>
        </div>
      );
    }
    return (
      <>
        <div class="me-name">
          <h1>{rich("name", { who: me })}</h1>
          <Button kind="quiet" small onClick={open("rename")}>{t("rename.title")}</Button>
        </div>
        <Puzzles daily={me.daily} />
        <div class="card me-rooms">
          <MyRooms />
        </div>
        <section class="card stack" aria-labelledby="me-games">
          <h2 id="me-games" class="eyebrow">{t("games.title")}</h2>
          <Wins tallies={history.tallies} />
          <PastGames history={history} />
        </section>
        <section class="card" aria-labelledby="me-data">
          <h2 id="me-data" class="eyebrow">{t("data.title")}</h2>
          <ul class="plain-list rows">
            <Action name="move" icon="external" onClick={open("move")} />
            <Action name="enter" icon="key" onClick={open("enter")} />
            <Action name="signOut" icon="leave" onClick={open("signOut")} />
            <Action name="export" icon="download" onClick={saveExport} />
            <Action name="erase" icon="warning" onClick={open("erase")} />
          </ul>
        </section>
      </>
    );
  }

  return (
    <Page title={t("title")}>
      <div class="stack roomy">{content()}</div>
      {me && sheet.value === "rename" && <Rename name={me.name} onClose={onClose} />}
      {me && sheet.value === "move" && <Move onClose={onClose} />}
      {me && sheet.value === "signOut" && <SignOut onClose={onClose} />}
      {sheet.value === "erase" && <Erase onClose={onClose} />}
      {sheet.value === "enter" && <EnterKey onKey={(key) => offered.value = key} onClose={onClose} />}
      {offered.value && (
        <Offer
          key={offered.value}
          offered={offered.value}
          onMerged={() => merges.value++}
          onClose={() => offered.value = undefined}
        />
      )}
    </Page>
  );
}

interface ActionProps {
  name: Exclude<SheetName, "rename"> | "export";
  icon: IconName;
  onClick(): unknown;
}

function Action({ name, icon, onClick }: ActionProps) {
  return (
    <li>
      <Button kind="quiet" class="row me-action" onClick={onClick}>
        <Icon name={icon} />
        <span class="row-text">
          {t(`${name}.title`)}
          <small>{t(`${name}.hint`)}</small>
        </span>
      </Button>
    </li>
  );
}
