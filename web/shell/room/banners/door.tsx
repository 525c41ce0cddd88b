import type { RoomView } from "../../../protocol.ts";
import { Button } from "../../../ui/Button.tsx";
import { t } from "../messages.ts";
import type { Opens } from "../sheet-names.ts";
import type { BannerItem } from "./Banner.tsx";

/** It has no names, since the owner's screen may be on a wall. */
export function doorBanners(view: RoomView, open: Opens["open"]): BannerItem[] {
  const count = view.order?.at_door.length;
  if (!count) return [];
  return [{
    key: "door",
    icon: "people",
    urgent: true,
    text: t("door.waiting", { count }),
    actions: <Button small onClick={() => open("door")}>{t("door.open")}</Button>,
  }];
}
