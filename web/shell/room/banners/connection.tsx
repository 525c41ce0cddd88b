import type { Room } from "../../../net/room.ts";
import { Button } from "../../../ui/Button.tsx";
import { t as shellText } from "../../messages.ts";
import { t } from "../messages.ts";
import type { BannerItem } from "./Banner.tsx";

export function connectionBanners(room: Room): BannerItem[] {
  const state = room.link.state.value;
  if (state === "live") {
    const text = t("connection.stalled");
    return room.stalled.value ? [{ key: "stalled", icon: "warning", text }] : [];
  }
  return [{
    key: "connection",
    icon: "warning",
    text: state === "blocked" ? shellText("opening.blocked") : t("connection.lost"),
    actions: <Button small onClick={() => room.link.probe()}>{t("connection.retry")}</Button>,
  }];
}
