import { useEffect, useLayoutEffect } from "preact/hooks";
import { checkHealth, healthy } from "../net/health.ts";
import type { Room } from "../net/room.ts";
import { Button } from "../ui/Button.tsx";
import { classes } from "../ui/classes.ts";
import { t } from "./messages.ts";

const WHILE_UP_MS = 15_000;
const WHILE_DOWN_MS = 3000;
const IN_A_ROOM_MS = 30_000;

function StatusLight({ on }: { on: boolean | null }) {
  return <span class={classes("lamp", on && "on", on === false && "off")} />;
}

function useHealthChecks(everyMs: number): void {
  useLayoutEffect(() => {
    const timer = setInterval(() => document.hidden || checkHealth(), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
}

/** A socket can stay open to a server that has lost its database, so this checks both. */
export function ConnectionLight({ room }: { room: Room }) {
  useHealthChecks(IN_A_ROOM_MS);
  const live = room.link.state.value === "live";
  const well = live && !room.stalled.value && healthy.value !== false;
  return (
    <span role="img" aria-label={well ? t("health.connected") : live ? t("health.trouble") : t("health.disconnected")}>
      <StatusLight on={well} />
    </span>
  );
}

export function Health() {
  const up = healthy.value;
  useEffect(() => {
    if (up === null) checkHealth();
  }, []);
  useHealthChecks(up ? WHILE_UP_MS : WHILE_DOWN_MS);
  return (
    <div class={classes("health", up === false && "down")}>
      <StatusLight on={up} />
      <span role="status">{up ? t("health.up") : up === null ? t("health.checking") : t("health.down")}</span>
      {up === false && <Button small onClick={checkHealth}>{t("health.retry")}</Button>}
    </div>
  );
}
