import type { ComponentChildren } from "preact";
import { Button } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import type { Failure } from "../net/fetched.ts";
import { t } from "./messages.ts";
import type { JumpTo } from "./recap.ts";

export function Section({ title, lead, children }: { title: string; lead?: string; children: ComponentChildren }) {
  return (
    <section class="stack">
      <header>
        <h2>{title}</h2>
        {lead && <p class="hint">{lead}</p>}
      </header>
      {children}
    </section>
  );
}

export function Trouble({ title, failure }: { title: string; failure: Failure }) {
  return (
    <div class="after-state" role="alert">
      <Icon name="warning" />
      <strong>{title}</strong>
      <p class="hint">{failure.offline ? t("offline") : failure.message}</p>
      <Button onClick={failure.retry}>{t("retry")}</Button>
    </div>
  );
}

/** A figure from 0 to 100, over a bar of that length. */
export function Meter({ label, value, unit }: { label?: string; value: number | null; unit?: string }) {
  if (value === null) return <span class="muted">–</span>;
  return (
    <span class="after-meter" style={{ "--share": `${value}%` }}>
      {label && <span class="sr-only">{`${label} `}</span>}
      {value}
      {unit}
    </span>
  );
}

/** Makes what it holds a way into the replay. */
export function Jump({ to, jump, children }: { to: number; jump: JumpTo; children: ComponentChildren }) {
  return (
    <button
      type="button"
      class="after-jump"
      title={t("replay.jump")}
      onClick={({ currentTarget }) => jump(to, currentTarget)}
    >
      {children}
    </button>
  );
}
