import type { ComponentChildren } from "preact";
import { useFetched } from "../../net/fetched.ts";
import { refreshMe } from "../../net/person.ts";
import type { RoomView } from "../../protocol.ts";
import { pageVisible } from "../../ui/media.ts";
import { Banner } from "../room/banners/Banner.tsx";
import { waitingGames } from "../waiting-games.ts";
import { t } from "./messages.ts";
import { linkTo } from "./opening.ts";

/** For a player with nothing more to do here: the way to the game that has waited longest, or else `children`. */
export function NextGame({ view, children }: { view: RoomView; children?: ComponentChildren }) {
  const { answer, failure } = useFetched(String(pageVisible.value), refreshMe);
  if (answer === undefined && !failure) return null;
  const others = waitingGames.value.filter(({ room }) => room !== view.room);
  if (others.length === 0) return <>{children}</>;
  const actions = <a class="button small primary" {...linkTo(others[0])}>{t("next.go")}</a>;
  return <Banner banner={{ key: "next", icon: "play", text: t("next.text", { count: others.length }), actions }} />;
}
