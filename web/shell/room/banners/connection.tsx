import type { Room } from "../../../net/room.ts";
import { Button } from "../../../ui/Button.tsx";
import { BLOCKED } from "../../joining/waiting.tsx";
import type { News } from "./Banner.tsx";

export function connectionNews(room: Room): News[] {
  const state = room.link.state.value;
  if (state === "live") {
    const text = "The server cannot save moves just now. Yours will be sent again.";
    return room.stalled.value ? [{ key: "stalled", icon: "warning", text }] : [];
  }
  return [{
    key: "connection",
    icon: "warning",
    text: state === "blocked" ? BLOCKED : "Connection lost. Reconnecting…",
    actions: <Button small onClick={() => room.link.probe()}>Retry</Button>,
  }];
}
