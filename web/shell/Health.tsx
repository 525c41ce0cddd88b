import { useEffect } from "preact/hooks";
import { checkHealth, healthy } from "../net/health.ts";
import { Button } from "../ui/Button.tsx";
import { classes } from "../ui/classes.ts";

const WHILE_UP_MS = 15_000;
const WHILE_DOWN_MS = 3000;

export function Lamp({ on }: { on: boolean | null }) {
  return <span class={classes("lamp", on && "on", on === false && "off")} />;
}

export function Health() {
  const up = healthy.value;
  useEffect(() => {
    if (up === null) checkHealth();
    const timer = setInterval(() => document.hidden || checkHealth(), up ? WHILE_UP_MS : WHILE_DOWN_MS);
    return () => clearInterval(timer);
  }, [up]);
  return (
    <div class={classes("health", up === false && "down")}>
      <Lamp on={up} />
      <span role="status">{up ? "Server is up" : up === null ? "Checking the server" : "Cannot reach the server"}</span>
      {up === false && <Button small onClick={checkHealth}>Retry</Button>}
    </div>
  );
}
