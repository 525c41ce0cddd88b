import type { ComponentChildren } from "preact";

/** A few letters under a small heading. */
export function Captioned({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <div class="dossier-captioned">
      <span class="dossier-label">{label}</span>
      {children}
    </div>
  );
}
