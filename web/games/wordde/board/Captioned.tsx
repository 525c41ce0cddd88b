import type { ComponentChildren } from "preact";

/** A few letters under a small heading. */
export function Captioned({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <div class="wordde-captioned">
      <span class="wordde-label">{label}</span>
      {children}
    </div>
  );
}
